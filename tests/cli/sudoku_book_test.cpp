#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// A 4x4 whose one solution needs its cage. `more` is further members of the object.
std::string caged_puzzle(const std::string& more = "") {
  std::string grid;
  for (const std::string row : {"..34", "3412", "..43", "4321"}) {
    std::string cells;
    for (const char c : row) {
      cells += c == '.' ? "{}," : fmt::format(R"({{"value":{},"given":true}},)", c);
    }
    cells.back() = ']';
    grid += (grid.empty() ? "[" : ",[") + cells;
  }
  return R"({"size":4,"grid":[)" + grid +
         R"(],"killercage":[{"cells":["R1C1","R2C1"],"value":"4"}])" + more + "}\n";
}

Outcome run_plan(const Scratch& scratch, const std::string& plan, const std::string& flags = "") {
  return run(
      fmt::format("tessera sudoku book --plan {} {}", scratch.write("plan.toml", plan), flags));
}

TEST(BookOfVariants, APictureHasTheRulesInWordsAndTheSolutionIfAsked) {
  const std::string texts = R"( | sed -n 's/^<text[^>]*>\(.*\)<.text>$/\1/p' | tr '\n' ' ')";
  const std::string picture = "tessera sudoku book - --format svg";
  const std::string words = run(picture + texts, caged_puzzle()).out;
  EXPECT_THAT(words, StartsWith("4 3 4 3 4 1 2 4 3 4 3 2 1 Every row"));
  EXPECT_THAT(words, HasSubstr("cage"));
  EXPECT_THAT(run(picture + " --solution" + texts, caged_puzzle()).out,
              StartsWith("4 1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1 Every row"));
}

TEST(BookOfVariants, MixesKindsAndWarnsOfDrawings) {
  const Outcome outcome =
      run("tessera sudoku book -", ".234341221434321\n" + caged_puzzle() +
                                       caged_puzzle(R"(,"circle":[{"cells":["R1C1"]}])"));
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.out, StartsWith("%PDF"));
  EXPECT_THAT(outcome.err, StartsWith("standard input:3: warning: the puzzle has drawings"));
}

TEST(BookOfVariants, OneWithNoSolutionIsRefused) {
  const Outcome outcome =
      run("tessera sudoku book - --format svg", caged_puzzle(R"(,"even":[{"cell":"R1C1"}])"));
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, HasSubstr("puzzle 1 has no solution"));
}

TEST(BookOfVariants, MakesNewOnesOfAnySize) {
  const Outcome outcome =
      run("tessera sudoku book --variant jigsaw --size 5 --seed 1 --format svg");
  EXPECT_THAT(outcome.out, HasSubstr("<title>5x5 sudoku: Jigsaw</title>")) << outcome.err;
  EXPECT_THAT(run("tessera sudoku book - --variant x", caged_puzzle()).err,
              HasSubstr("give them or a FILE"));
}

TEST(NewBookPuzzles, EasyOnesAreGenerousUnlessCluesAreAskedFor) {
  const auto clues = [](const std::string& flags) {
    return std::stoi(run("tessera sudoku book --level easy --seed 1 --format svg " + flags +
                         " | grep -c '<text'")
                         .out);
  };
  EXPECT_THAT(clues(""), testing::AllOf(testing::Ge(36), testing::Le(45)));
  EXPECT_EQ(clues("--clues 30"), 30);
}

TEST(NewBookPuzzles, RiseInEffort) {
  const Scratch scratch;
  const std::string recipe = " --level medium --count 4 --seed 1";
  const std::string puzzles = scratch.write("new.txt", run("tessera sudoku generate" + recipe).out);
  const std::string sorted =
      run(fmt::format(
              "tessera sudoku rate {0} | cut -d ' ' -f 3 | paste - {0} | sort -sn | cut -f 2",
              puzzles))
          .out;
  ASSERT_NE(sorted, contents(puzzles));
  EXPECT_TRUE(run("tessera sudoku book -", sorted).out == run("tessera sudoku book" + recipe).out);
}

TEST(BookPlanCommand, GivesTheSameBookAsTheFlagsWhichOverrideIt) {
  const Scratch scratch;
  const Outcome planned = run_plan(
      scratch, "title = 'T'\npage = 'a4'\n[[section]]\nsize = 4\ncount = 2\nseed = 3", "--page a5");
  EXPECT_EQ(planned.err, "");
  EXPECT_TRUE(planned.out ==
              run("tessera sudoku book --title T --page a5 --size 4 --count 2 --seed 3").out);
}

TEST(BookPlanCommand, FindsAFileBesideThePlanAndWarnsOfWhatItCannotFollow) {
  const Scratch scratch;
  scratch.write("mine.json", caged_puzzle());
  const Outcome outcome = run_plan(
      scratch,
      "language = 'de'\nsymbols = 'A-D'\nmargin = '0.3in'\n[[section]]\nfile = 'mine.json'");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.err, HasSubstr("plan.toml:4: warning: the symbols are not used"));
  EXPECT_THAT(outcome.err, HasSubstr("set rules in the plan and in section 1"));
  EXPECT_THAT(outcome.err, HasSubstr("margins are 0.3 in, under the printers' minimum"));
}

TEST(BookPlanCommand, AFaultNamesItsLineAndLeavesTheOldFile) {
  const Scratch scratch;
  const std::string book = scratch.write("book.pdf", "old");
  for (const auto& [plan, cause] :
       {std::pair{"\nauther = 'A'", "plan.toml:2: unknown key 'auther'"},
        {"[[section]]\nlevel = 'tough'", "plan.toml:2: level: 'tough'"},
        {"[[section]]\nkind = 'samurai'", "plan.toml:2: kind: "},
        {"\n[[section]]\nsize = 7", "plan.toml:2: size 7"},
        {"page = 'a6'\n[[section]]\nper_page = 30", "plan.toml:2: at 30 to a page"}}) {
    const Outcome outcome = run_plan(scratch, plan, "-o " + book);
    EXPECT_EQ(outcome.exit, 2) << plan;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(contents(book), "old");
}

class ExamplePlan : public testing::TestWithParam<const char*> {};

TEST_P(ExamplePlan, MakesABookWithNoWarning) {
  const Outcome outcome = run(fmt::format(
      "sed 's/^count = .*/count = 1/' examples/books/{}.toml | tessera sudoku book --plan -",
      GetParam()));
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, StartsWith("%PDF"));
}

INSTANTIATE_TEST_SUITE_P(All, ExamplePlan, testing::Values("children", "large-print", "variants"));

}  // namespace
}  // namespace tessera::test
