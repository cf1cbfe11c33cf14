#include "tessera/export.hpp"

#include <algorithm>
#include <atomic>
#include <sstream>

#include <gmock/gmock.h>

#include "pack/naive.hpp"
#include "pack/puzzles.hpp"
#include "tessera/error.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

constexpr int max_export_steps = 3000;

std::string exported(const Puzzle& puzzle, const std::string& format) {
  std::string text;
  EXPECT_TRUE(export_puzzle(puzzle, format, [&](std::string_view part) { text += part; }));
  return text;
}

std::string exported(const ExactCover& problem, const std::string& format) {
  std::string text;
  EXPECT_TRUE(export_cover(problem, format, [&](std::string_view part) { text += part; }));
  return text;
}

std::vector<Words> lines_of(const std::string& text) {
  std::vector<Words> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    std::istringstream words(line);
    lines.emplace_back(std::istream_iterator<std::string>(words),
                       std::istream_iterator<std::string>());
  }
  return lines;
}

/// The packing that some variables make, by the comments of the file alone. Pieces are unnamed, so
/// the comments number them.
Solution solution_from(const std::string& file, const std::set<std::string>& chosen) {
  Solution solution;
  for (const Words& line : lines_of(file)) {
    if (line.size() < 5 || line[2] != "piece") continue;
    if (line[1] != "Pinned:" && !chosen.contains(line[1])) continue;
    Placement& placement = solution.emplace_back();
    placement.piece = std::stoi(line[3].substr(1)) - 1;
    for (std::size_t i = 4; i < line.size(); ++i) {
      Cell& cell = placement.cells.emplace_back();
      char comma = 0;
      std::istringstream(line[i]) >> cell.row >> comma >> cell.column >> comma >> cell.layer;
    }
    std::sort(placement.cells.begin(), placement.cells.end());
  }
  std::sort(solution.begin(), solution.end(),
            [](const Placement& a, const Placement& b) { return a.cells < b.cells; });
  return solution;
}

/// The variables that a solver makes true, or nullopt if it finds that none will do.
using Model = std::optional<std::set<std::string>>;

Model ask_cadical(const std::string& cnf) {
  const Outcome outcome = run("cadical -q --strict", cnf);
  if (outcome.exit == 20) return std::nullopt;
  EXPECT_EQ(outcome.exit, 10) << outcome.err;
  std::istringstream words(outcome.out);
  return std::set(std::istream_iterator<std::string>(words), {});
}

Model ask_glpk(const std::string& lp) {
  const Scratch scratch;
  const std::string answer = scratch.path("answer");
  const Outcome outcome = run("glpsol --lp " + scratch.write("in.lp", lp) + " -o " + answer);
  EXPECT_EQ(outcome.exit, 0) << outcome.out;
  if (contents(answer).find("INTEGER EMPTY") != std::string::npos) return std::nullopt;
  std::set<std::string> chosen;
  for (const Words& line : lines_of(contents(answer))) {
    if (line.size() > 3 && line[2] == "*" && line[3] == "1") chosen.insert(line[1]);
  }
  return chosen;
}

struct Solver {
  const char* program;
  const char* format;
  Model (*ask)(const std::string&);
};

void PrintTo(const Solver& solver, std::ostream* out) {
  *out << solver.program;
}

class OtherSolver : public testing::TestWithParam<Solver> {
  void SetUp() override {
    if (run(std::string("command -v ") + GetParam().program).exit != 0) GTEST_SKIP();
  }
};

TEST_P(OtherSolver, AgreesOnRandomPuzzles) {
  Random random(3);
  for (int asked = 0; asked < 40;) {
    const Puzzle puzzle = random_puzzle(random);
    const std::optional<std::set<Packing>> solutions = naive_solutions(puzzle, max_export_steps);
    const bool solvable = asked % 2 == 0;
    if (!solutions || solutions->empty() == solvable) continue;
    const std::string file = exported(puzzle, GetParam().format);
    const Model model = GetParam().ask(file);
    ASSERT_EQ(model.has_value(), solvable) << asked;
    ASSERT_EQ(model ? fault_in(puzzle, solution_from(file, *model)) : "", "") << asked;
    ++asked;
  }
}

TEST_P(OtherSolver, AgreesOnRandomExactCovers) {
  Random random(4);
  for (int round = 0; round < 15; ++round) {
    const ExactCover problem = random_exact_cover(random);
    ASSERT_EQ(GetParam().ask(exported(problem, GetParam().format)).has_value(),
              !naive_covers(problem).empty());
  }
}

TEST_P(OtherSolver, IsNotMisledByNames) {
  Puzzle puzzle = boxed("2x3", "dominoes", "3");
  puzzle.title = "\nEnd\n0\r\x01\xFF\\" + std::string(1000, 'x');
  puzzle.pieces[0].name = "\n0\np cnf é";
  const std::string file = exported(puzzle, GetParam().format);
  EXPECT_TRUE(GetParam().ask(file).has_value());
  for (const Words& line : lines_of(file)) EXPECT_LT(line.back().size(), 120);
}

INSTANTIATE_TEST_SUITE_P(Export, OtherSolver,
                         testing::Values(Solver{"cadical", "cnf", ask_cadical},
                                         Solver{"glpsol", "lp", ask_glpk}));

TEST(ExportDlx, HasAsManySolutionsOrIsRefused) {
  Random random(5);
  int stated = 0;
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = random_puzzle(random);
    std::string file;
    try {
      file = exported(puzzle, "dlx");
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), HasSubstr("DLX cannot count"));
      continue;
    }
    ++stated;
    ASSERT_EQ(count(read_dlx(file)).solutions, count(puzzle).solutions) << round;
  }
  EXPECT_GT(stated, 100);
}

TEST(ExportDlx, KeepsAnExactCoversSolutions) {
  Random random(6);
  for (int round = 0; round < 100; ++round) {
    const ExactCover problem = random_exact_cover(random);
    ASSERT_EQ(naive_covers(read_dlx(exported(problem, "dlx"))).size(),
              naive_covers(problem).size());
  }
}

TEST(ExportDlx, LeavesOutACountThatTheAreaSettles) {
  EXPECT_EQ(count(read_dlx(exported(boxed("4x4", "dominoes", "8"), "dlx"))).solutions, "36");
  EXPECT_THROW(exported(boxed("4x4", "dominoes", "7", false), "dlx"), InputError);
}

TEST(ExportDlx, NamesItemsAsKnuthsProgramsNeed) {
  Puzzle puzzle = boxed("3x20", "pentominoes");
  const Words names = {"a long name", "a:b", "|", "0,0", "N", "N", "#1", "é"};
  for (std::size_t i = 0; i < names.size(); ++i) puzzle.pieces[i].name = names[i];
  const ExactCover problem = read_dlx(exported(puzzle, "dlx"));
  EXPECT_EQ(problem.items.size(), 72);
  for (const std::string& item : problem.items) EXPECT_LE(item.size(), 8);
  EXPECT_EQ(count(problem).solutions, "8");
}

TEST(ExportPuzzle, RefusesAnUnknownFormatAndStopsWhenAsked) {
  const Puzzle puzzle = boxed("6x10", "pentominoes");
  EXPECT_THROW(exported(puzzle, "mps"), InputError);
  const std::atomic<bool> stop = true;
  for (const std::string& format : export_formats()) {
    EXPECT_FALSE(export_puzzle(puzzle, format, [](std::string_view) {}, {&stop}));
  }
}

}  // namespace
}  // namespace tessera::test
