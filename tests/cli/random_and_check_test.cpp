#include <gmock/gmock.h>

#include "support/program.hpp"
#include "tessera/error.hpp"
#include "tessera/square.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(RandomCommand, ASeedMeansTheSameEverywhere) {
  EXPECT_EQ(run("tessera random 2 --seed 1").out,
            "....\n....\n....\n####\n\n....\n..#.\n..#.\n.##.\n");
  EXPECT_NE(run("tessera random 20").out, run("tessera random 20").out);
  EXPECT_EQ(read_tetrominoes(run("tessera random 10000").out).size(), 10'000);
}

TEST(RandomCommand, PerfectPiecesLeaveNoGap) {
  const Outcome outcome = run("tessera random 16 --perfect --seed 2 | fillit /dev/stdin");
  EXPECT_THAT(outcome.out, testing::MatchesRegex("([A-P]{8}\n){8}"));
}

TEST(RandomCommand, ABrokenFileHasItsFaultNamed) {
  const Outcome outcome = run("tessera random 3 --broken --seed 3");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.err, StartsWith("fault: "));
  EXPECT_THROW(read_tetrominoes(outcome.out), InputError);
}

TEST(RandomCommand, RefusesWhatItCannotMake) {
  for (const std::string arguments : {"0", "10001", "5 --kinds 20", "5 --perfect"}) {
    const Outcome outcome = run("tessera random " + arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
  }
}

TEST(CheckCommand, AcceptsOurOwnAnswer) {
  const Outcome outcome =
      run("fillit examples/sample.txt | tessera check --canonical examples/sample.txt -");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.out, "right: the canonical smallest square, 6x6\n");
}

TEST(CheckCommand, AWrongAnswerExitsWithOneAndABadFileWithTwo) {
  const Scratch scratch;
  const std::string tee = scratch.write("tee", "###.\n.#..\n....\n....\n");
  const std::string low = scratch.write("low", "...\nAAA\n.A.\n");
  EXPECT_EQ(run("tessera check " + tee + " " + low).exit, 0);
  const Outcome outcome = run("tessera check --canonical " + tee + " " + low);
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, StartsWith("wrong: " + low + ":2: piece A starts at row 2"));
  EXPECT_EQ(run("tessera check " + tee + " -", "ERROR\n").exit, 1);
  EXPECT_EQ(run("tessera check " + low + " " + low).exit, 2);
  EXPECT_THAT(run("tessera check " + tee + " /dev/zero").err, HasSubstr("limit of 4 MiB"));
}

TEST(CheckCommand, AcceptsTheErrorWordOfEachDropInForABadFile) {
  for (const std::string program : {"fillit", "tetris-optimizer", "tetrisoptimizre"}) {
    const Outcome outcome =
        run(program + " examples/soma.toml | tessera check examples/soma.toml -");
    EXPECT_EQ(outcome.exit, 0) << program;
    EXPECT_THAT(outcome.out, StartsWith("right: the file is bad")) << program;
  }
}

TEST(CheckCommand, ShowsAndDrawsTheSmallerSquare) {
  const Scratch scratch;
  const std::string block = scratch.write("block", "##..\n##..\n....\n....\n");
  const Outcome outcome =
      run("tessera check " + block + " - -o " + scratch.path("flaw.svg"), "...\nAA.\nAA.\n");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_EQ(outcome.out,
            "wrong: standard input: the square is 3x3, but the pieces fit in 2x2\nAA\nAA\n");
  EXPECT_THAT(contents(scratch.path("flaw.svg")), HasSubstr("Smaller, 2x2"));
  EXPECT_THAT(run("tessera check " + block + " - --format svg -o /dev/stdout", "ERROR").out,
              testing::EndsWith("</svg>\n"));
}

}  // namespace
}  // namespace tessera::test
