#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

#ifdef TESSERA_SANITIZED
const std::string time_for_some_rows = "2s";
#else
const std::string time_for_some_rows = "500ms";
#endif

const std::string sweep_dominoes = "tessera count examples/any-dominoes-8x8.toml --board ";

// Its labels and names are all that a table or a picture could mistake.
const std::string awkward_strip = R"(board = "1x5"
title = "<b>&"
labels = 'a,b =1 x"y <i> 7'
groups = {solutions = ["a,b", "=1", 'x"y', "<i>", "7"]}
piece = [{name = "a b", shape = "##", count = "0..2"}, {name = "M", shape = "#", count = "0..2"}])";

const std::string six_dominoes = "board = '1x12'\npiece = [{name = 'D', shape = '##', count = 6}]";

TEST(SweepCommand, WritesTextCsvAndJson) {
  const Outcome text = run(sweep_dominoes + "3x2..4");
  EXPECT_EQ(text.out, "board  solutions\n3x2            3\n3x3            0\n3x4           11\n");
  EXPECT_EQ(text.err, "");
  EXPECT_EQ(text.exit, 0);
  EXPECT_EQ(run(sweep_dominoes + "3x2..4 --format csv").out,
            "board,solutions\n3x2,3\n3x3,0\n3x4,11\n");
  EXPECT_EQ(nlohmann::json::parse(run(sweep_dominoes + "2x99..100 --format json").out)["rows"][1],
            nlohmann::json::parse(R"({"board": "2x100", "solutions": "573147844013817084101"})"));
}

TEST(SweepCommand, EndsWithASummaryOnATerminal) {
  EXPECT_THAT(run("script -qec '" + sweep_dominoes + "3x1..4' /dev/null | tr -d '\\r'").out,
              EndsWith("\n\nfewest: 3 (3x2)\nmost: 11 (3x4)\nnone: 2 of 4 cases (3x1; 3x3)\n"));
}

TEST(SweepCommand, CombinesGroupsWithLeftCells) {
  const Outcome outcome = run(
      "tessera count examples/calendar.toml --leave 1 --each month --format csv | sed -n '1p;6p'");
  EXPECT_EQ(outcome.out, "month,solutions\nMay,57\n");
}

TEST(SweepCommand, KeepsTheUsersTextAsText) {
  const std::string command = "tessera count - --each solutions ";
  EXPECT_EQ(run(command + "--format csv", awkward_strip).out,
            R"("group solutions",solutions
"a,b",4
'=1,2
"x""y",3
<i>,2
7,4
)");
  const auto json =
      nlohmann::json::parse(run(command + "--by-pieces --format json", awkward_strip).out);
  EXPECT_EQ(
      json["rows"][4],
      nlohmann::json::parse(R"({"group solutions": "x\"y", "a b": 2, "M": 0, "solutions": "1"})"));
  const std::string svg = run(command + "--format svg", awkward_strip).out;
  EXPECT_THAT(svg, HasSubstr(">&lt;i&gt;<"));
  EXPECT_THAT(svg, testing::Not(HasSubstr("<b>")));
}

TEST(SweepCommand, DrawsByTheFilesExtension) {
  const Scratch scratch;
  for (const std::string name : {"a.svg", "a.png"}) {
    EXPECT_EQ(run(sweep_dominoes + "1..4x1..4 -o " + scratch.path(name)).exit, 0);
  }
  EXPECT_THAT(contents(scratch.path("a.svg")), HasSubstr(">36<"));
  EXPECT_THAT(contents(scratch.path("a.png")), StartsWith("\x89PNG"));
}

TEST(SweepCommand, KeepsItsRowsWhenTimeStopsIt) {
  const Outcome outcome =
      run(sweep_dominoes + "63x1..64 --format json --time-limit " + time_for_some_rows);
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_THAT(outcome.err, HasSubstr("rows written: "));
  const auto json = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(json["complete"], false);
  EXPECT_EQ(json["cases"], 64);
  EXPECT_EQ(json["rows"].at(1)["solutions"], "10610209857723");
}

TEST(SweepCommand, RefusesFlagsThatDoNotGoWithIt) {
  for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
           {"calendar.toml --each month,", "not a list of groups"},
           {"calendar.toml --each year", "calendar.toml: the puzzle has no group 'year'"},
           {"soma.toml --each month", "under [groups]"},
           {"calendar.toml --each day --shard 1/2", "not a sweep"},
           {"calendar.toml --format csv", "only a sweep"},
           {"queens.dlx --by-pieces", "no board or pieces"}}) {
    const Outcome outcome = run("tessera count examples/" + flags);
    EXPECT_EQ(outcome.exit, 2) << flags;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

class ChallengeRows : public testing::TestWithParam<const char*> {};

TEST_P(ChallengeRows, AreReadByStart) {
  const std::string puzzle = std::string(" examples/") + GetParam();
  const auto json = nlohmann::json::parse(
      run("tessera challenges --count 2 --level 3 --seed 1 --format json" + puzzle).out);
  ASSERT_EQ(json["challenges"].size(), 2);
  const auto text_of = [](const nlohmann::json& rows) {
    return fmt::format("{}\n", fmt::join(rows.get<std::vector<std::string>>(), "\n"));
  };
  for (const auto& challenge : json["challenges"]) {
    EXPECT_EQ(challenge["level"], 3);
    EXPECT_NE(challenge["start"], challenge["solution"]);
    EXPECT_EQ(run("tessera solve --all --start -" + puzzle, text_of(challenge["start"])).out,
              text_of(challenge["solution"]));
  }
}

INSTANTIATE_TEST_SUITE_P(, ChallengeRows,
                         testing::Values("calendar.toml --leave May --leave 1", "soma.toml",
                                         "tetrahexes-4x7.toml", "hexiamonds-6x6.toml",
                                         "kanoodle-pyramid.toml", "any-trominoes-6x6.toml",
                                         "rhombic-cube.toml", "tetra-octa-cube.toml"));

TEST(ChallengesCommand, PrintsStartsAndThenAnswers) {
  const Outcome outcome = run("tessera challenges - --count 1 --seed 1",
                              "board = '1x3'\npiece = [{name = 'I', shape = '###'}]");
  EXPECT_EQ(outcome.out, "Challenge 1, level 5\n...\nLeft: I\n\nAnswer 1\nIII\n");
  EXPECT_EQ(outcome.exit, 0);
}

TEST(ChallengesCommand, SaysHowManyThereAre) {
  const Outcome few = run("tessera challenges - --count 100 --format json", six_dominoes);
  EXPECT_EQ(few.exit, 3);
  EXPECT_THAT(few.err, HasSubstr("the puzzle has only 35 challenges"));
  EXPECT_EQ(nlohmann::json::parse(few.out)["challenges"].size(), 35);

  const Scratch scratch;
  const std::string old = scratch.write("old.pdf", "old");
  const Outcome none = run("tessera challenges - --leave 0,1 -o " + old, six_dominoes);
  EXPECT_EQ(none.exit, 1);
  EXPECT_THAT(none.err, HasSubstr("no solution"));
  EXPECT_EQ(contents(old), "old");
}

TEST(ChallengesCommand, WritesABookletWithoutWarnings) {
  const Outcome outcome = run("tessera challenges examples/soma.toml --count 5 --format pdf");
  EXPECT_THAT(outcome.out, StartsWith("%PDF"));
  EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace tessera::test
