#include <algorithm>
#include <filesystem>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* two_squares = R"(
title = "<Two & two>"
board = "5x5"
fill = false
[[piece]]
name = "<O>"
shape = "###\n###\n###"
count = 2
)";

TEST(Why, GivesTheEvidenceAsTextOnStandardError) {
  for (const std::string command : {"solve", "count"}) {
    const Outcome outcome = run("tessera " + command + " -", two_squares);
    EXPECT_EQ(outcome.out, command == "count" ? "0\n" : "");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("\n 0  0  0  0  0\n 0  0  1  0  0\n"),
                                   HasSubstr("2 x 1 = 2, which is more than 1.")));
  }
}

TEST(Why, GivesItAsJson) {
  const json listing = json::parse(run("tessera solve - --format json", two_squares).out);
  EXPECT_EQ(listing["complete"], true);
  EXPECT_EQ(listing["reasons"].size(), 1);
  const json& room = listing["evidence"]["rooms"][0];
  EXPECT_EQ(room["cells"][12], json({2, 2}));
  EXPECT_EQ(room["weights"][12], 1);
  EXPECT_EQ(std::count(room["weights"].begin(), room["weights"].end(), 0), 24);
  EXPECT_EQ(room["total"], 1);
  EXPECT_EQ(room["rule"], "too-light");
  EXPECT_EQ(room["shares"][0], json::parse(R"({"pieces":["<O>"],"numbers":[0],"holes":false,
      "size":9,"min_count":2,"max_count":2,"by_area":false,"least":1,"most":1,"step":0})"));
  EXPECT_EQ(room["shares"][1]["holes"], true);
  EXPECT_EQ(room["shares"][1]["max_count"], nullptr);
}

TEST(Why, ACountOfZeroHasItToo) {
  const json count = json::parse(run("tessera count - --format json", two_squares).out);
  EXPECT_EQ(count["solutions"], "0");
  EXPECT_EQ(count["evidence"]["rooms"][0]["total"], 1);
}

TEST(Why, WritesEachFormat) {
  const Scratch scratch;
  const auto written = [&](const std::string& command, const std::string& name, int exit) {
    EXPECT_EQ(run("tessera " + command + " - --why " + scratch.path(name), two_squares).exit, exit);
    return contents(scratch.path(name));
  };
  EXPECT_THAT(written("solve", "why.svg", 1),
              AllOf(HasSubstr("&lt;Two &amp; two"), HasSubstr(">1</text>"), Not(HasSubstr("<O>"))));
  EXPECT_THAT(written("solve", "why.png", 1), StartsWith("\x89PNG"));
  EXPECT_THAT(written("count", "why.pdf", 0), StartsWith("%PDF"));
  EXPECT_THAT(written("count", "why.txt", 0), StartsWith("No solution:"));
  EXPECT_EQ(json::parse(written("count", "why.json", 0))["evidence"]["rooms"][0]["total"], 1);
}

TEST(Why, WarnsAndWritesNothingWhenThereIsASolution) {
  const Scratch scratch;
  for (const std::string command : {"solve", "count"}) {
    const Outcome outcome =
        run("tessera " + command + " examples/soma.toml --why " + scratch.path("why.svg"));
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.err, HasSubstr("--why has no effect"));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path("")));
  }
}

TEST(Why, RefusesWhatItCannotDraw) {
  const Scratch scratch;
  EXPECT_THAT(run("tessera solve - --why " + scratch.path("why.gif"), two_squares).err,
              HasSubstr("must end in .svg"));
  EXPECT_EQ(run("tessera solve examples/queens.dlx --why " + scratch.path("why.svg")).exit, 2);
}

TEST(Why, MentionsFillAndAnExhaustiveSearch) {
  const std::string pentominoes = "pieces = 'pentominoes'\nboard = ";
  EXPECT_THAT(run("tessera solve -", pentominoes + "'6x11'").err, HasSubstr("fill = false"));
  EXPECT_THAT(run("tessera solve -", pentominoes + "'6x10'\n[defaults]\nturn = 'fixed'").err,
              AllOf(HasSubstr("exhaustive"), HasSubstr("may not turn")));
  EXPECT_THAT(run("tessera solve -", "a b c\na b\nb c").err, HasSubstr("exhaustive"));
}

}  // namespace
}  // namespace tessera::test
