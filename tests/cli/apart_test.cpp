#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

const std::string count_burr = "tessera count examples/burr.toml --distinct ";
const std::string solve_burr = "tessera solve examples/burr.toml --distinct ";

const std::string sealed_cube = R"(board = "3x3x3"
piece = [{name = "box", shape = "###\n###\n###\n\n###\n#.#\n###\n\n###\n###\n###"},
         {name = "cube", shape = "#"}])";

void expect_not_apart(const std::string& command, int exit, const std::string& cause) {
  const Outcome outcome = run(command, sealed_cube);
  EXPECT_EQ(outcome.exit, exit) << command;
  EXPECT_THAT(outcome.err, HasSubstr(cause));
}

TEST(ApartCommand, IsSuggestedForSolidsAlone) {
  const Outcome plain = run(count_burr);
  EXPECT_EQ(plain.out, "7\n");
  EXPECT_THAT(plain.err, HasSubstr("--apart"));
  const Outcome apart = run(count_burr + "--apart");
  EXPECT_EQ(apart.out, "4\n");
  EXPECT_EQ(apart.err, "");
  EXPECT_EQ(run("tessera solve examples/pentominoes-3x20.toml").err, "");
}

TEST(ApartCommand, WritesLevelsAndMoves) {
  EXPECT_THAT(run(solve_burr + "--hardest").out,
              ContainsRegex("\n\nlevel 6\n1\\. slide [A-F, ]+ [a-z]+ by [1-9]\n(.*\n)*"
                            "6\\. slide [A-F, ]+ [a-z]+ and out\n"));
  const auto json = nlohmann::json::parse(run(solve_burr + "--hardest --all --format json").out);
  std::string levels;
  for (const auto& solution : json["solutions"]) levels += solution["level"].get<std::string>()[0];
  EXPECT_EQ(levels, "6544");
  const auto& move = json["solutions"][0]["moves"][5];
  EXPECT_EQ(move["frees"], true);
  EXPECT_EQ(move["pieces"].size() + move["staying"].size(), 6);
}

TEST(ApartCommand, HexagonsSlideAlongTheirEdges) {
  // Between a floor and a roof, a post leaves the peg all ways out but those towards it.
  const std::string puzzle = R"(grid = "hex"
board = "# #\n\n# #\n\n# #"
piece = [{name = "C", shape = "# #\n\n#\n\n# #", turn = "fixed"}, {name = "P", shape = "#"}])";
  EXPECT_THAT(run("tessera solve - --apart", puzzle).out,
              HasSubstr("level 1\n1. slide P back-right and out\n"));
  const auto json = nlohmann::json::parse(run("tessera solve - --apart --format json", puzzle).out);
  const auto& move = json["solutions"][0]["moves"][0];
  EXPECT_EQ(move["step"], nlohmann::json({-1, 2, 0}));
  EXPECT_EQ(move["divisor"], 3);
}

TEST(ApartCommand, SaysWhyThereIsNoSolution) {
  expect_not_apart("tessera solve - --apart", 1, "no assembly comes apart by sliding moves");
  expect_not_apart("tessera count - --apart", 0, "never part: box, cube");
  expect_not_apart("tessera solve - --apart --leave 0,0,0", 1, "cells");
  expect_not_apart("tessera count examples/queens.dlx --apart", 2, "no pieces to take apart");
  expect_not_apart("tessera solve examples/kanoodle-pyramid.toml --apart", 2, "cubes and");
  expect_not_apart("tessera count - --apart --estimate", 2, "leave out --apart");
}

TEST(ApartCommand, RecordsAreNeverMixedWithPlainOnes) {
  const Scratch scratch;
  const std::string folder = "cd " + scratch.path("") + " && ";
  const auto shard = [&](const std::string& name, const std::string& flags) {
    scratch.write(name, run(count_burr + flags).out);
  };
  shard("a1", "--apart --shard 1/2");
  shard("a2", "--apart --shard 2/2");
  shard("p2", "--shard 2/2");
  EXPECT_EQ(run(folder + "tessera merge a1 a2").out, "4\n");
  expect_not_apart(folder + "tessera merge a1 p2", 2, "a count without --apart");
  // A program without --apart reads only the formats that it knows by name.
  EXPECT_THAT(contents(scratch.path("a1")), HasSubstr(R"("format":"tessera-apart-shard")"));

  const std::string apart = count_burr + "--checkpoint " + scratch.path("apart");
  const std::string plain = count_burr + "--checkpoint " + scratch.path("plain");
  EXPECT_EQ(run(fmt::format("{0} --apart && {0} --apart && {1}", apart, plain)).out, "4\n4\n7\n");
  expect_not_apart(apart, 2, "this checkpoint is for a count with --apart");
  expect_not_apart(plain + " --apart", 2, "this checkpoint is for a count without --apart");
}

// The sample stands for users' files: never make it again to suit a changed search.
TEST(ApartCommand, AStoredShardMergesWithANewOne) {
  const Outcome merged = run(count_burr + "--apart --shard 2/2 | tessera merge - " +
                             "tests/formats/long_count/apart-shard-v1.json");
  EXPECT_EQ(merged.out, "4\n") << merged.err;
}

struct PublishedBurr {
  std::string file;
  int solutions;
  int level;
  std::string flags = "--distinct";
};

class PublishedBurrs : public testing::TestWithParam<PublishedBurr> {};

TEST_P(PublishedBurrs, HaveBurrToolsSolutionsAndLevels) {
  const PublishedBurr& burr = GetParam();
  const auto path = outside_data("pack/" + burr.file + ".xmpuzzle");
  if (!path) GTEST_SKIP();
  const std::string question = fmt::format("'{}' --apart {}", path->string(), burr.flags);
  EXPECT_EQ(run("tessera count " + question).out, fmt::format("{}\n", burr.solutions));
  EXPECT_THAT(run("tessera solve --hardest " + question).out,
              ContainsRegex(fmt::format("\nlevel {}[.\n]", burr.level)));
}

INSTANTIATE_TEST_SUITE_P(
    ApartCommand, PublishedBurrs,
    testing::Values(PublishedBurr{"burrs/dubois", 1, 6}, PublishedBurr{"burrs/piston", 1, 9},
                    PublishedBurr{"burrs/mega-six", 1, 10},
                    PublishedBurr{"burrs/loves-dozen", 90, 12},
                    PublishedBurr{"burrtools/CubeInCage", 1, 4},
                    PublishedBurr{"burrtools/DraculasDentalDesaster", 1, 3},
                    PublishedBurr{"burrtools/SolidSixPieceBurrs", 179, 1},
                    PublishedBurr{"burrtools/SolidSixPieceBurrs", 314, 1, "--distinct-by-rotation"},
                    PublishedBurr{"burrtools/Prisgon", 1, 9},
                    PublishedBurr{"burrtools/Prisgon", 1, 9, "--distinct --problem 2"}),
    [](const auto& tested) { return std::to_string(tested.index); });

}  // namespace
}  // namespace tessera::test
