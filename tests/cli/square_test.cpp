#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "formats/tetromino/file.hpp"
#include "support/program.hpp"

namespace tessera::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

const std::string bar_and_block =
    formats::write_tetrominoes(std::vector<Tetromino>{0x8888, 0x0033});

std::string copies(int count, Tetromino piece) {
  return formats::write_tetrominoes(std::vector<Tetromino>(count, piece));
}

TEST(SquareCommand, PrintsOnlyTheSquareOnStandardOutput) {
  const Outcome outcome = run("tessera square --stats -", bar_and_block);
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.out, "ABB.\nABB.\nA...\nA...\n");
  EXPECT_THAT(outcome.err, StartsWith("pieces 2\nside 4\nspare cells 8\nnodes "));
}

TEST(SquareCommand, WritesJson) {
  const json answer = json::parse(run("tessera square --format json -", bar_and_block).out);
  EXPECT_EQ(answer["side"], 4);
  EXPECT_EQ(answer["proven"], true);
  EXPECT_EQ(answer["rows"], json({"ABB.", "ABB.", "A...", "A..."}));
  EXPECT_EQ(answer["placements"][1]["piece"], "B");
  EXPECT_EQ(answer["placements"][1]["cells"], json::parse("[[0,1],[0,2],[1,1],[1,2]]"));
}

TEST(SquareCommand, ABadFilePrintsNothingOnStandardOutput) {
  const Outcome outcome = run("tessera square -", copies(1, 0x8421));
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, StartsWith("standard input:1: the cells of piece A"));
}

TEST(SquareCommand, ColoursOnlyATerminalThatWantsIt) {
  const std::string on_a_terminal = "script -qec 'tessera square examples/sample.txt' /dev/null";
  EXPECT_THAT(run("TERM=xterm NO_COLOR= " + on_a_terminal).out, HasSubstr("\x1b["));
  EXPECT_THAT(run("TERM=xterm NO_COLOR=1 " + on_a_terminal).out, StartsWith("ABBBB.\r\n"));
}

TEST(SquareCommand, PointsToAnyPast52PiecesWhichThenGetNumbers) {
  const Outcome refused = run("tessera square -", copies(53, 0xCC00));
  EXPECT_EQ(refused.exit, 2);
  EXPECT_THAT(refused.err, HasSubstr("--any"));

  const Outcome packed = run("tessera square --any -", copies(53, 0xCC00));
  EXPECT_EQ(packed.exit, 0);
  EXPECT_THAT(packed.out, StartsWith(" 1  1  2  2  3  3  4  4  5  5  6  6  7  7  8  8\n"));
  EXPECT_THAT(packed.out, HasSubstr("\n49 49 50 50 51 51 52 52 53 53  .  .  .  .  .  .\n"));
}

TEST(SquareCommand, AThousandPiecesPassTheChecker) {
  const Scratch scratch;
  const Outcome outcome =
      run("cd " + scratch.path("") + " && tessera random 1000 --seed 7 > pieces && " +
          "tessera square --any pieces > answer && tessera check pieces answer");
  EXPECT_EQ(outcome.exit, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("64x64"));
}

TEST(SquareCommand, ATimeLimitGivesTheBestSquareAndTheBound) {
  // Two shapes that mix badly, with 16 cells to spare: no bound rules that out, no search meets it.
  const Outcome outcome = run("tessera square --any --time-limit 20ms --format json -",
                              copies(510, 0xCC00) + "\n" + copies(510, 0xE200));
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_THAT(outcome.err, HasSubstr("the lower bound is 64"));
  const json answer = json::parse(outcome.out);
  EXPECT_EQ(answer["proven"], false);
  EXPECT_GT(answer["side"], 64);
  EXPECT_EQ(answer["placements"].size(), 1020U);
}

}  // namespace
}  // namespace tessera::test
