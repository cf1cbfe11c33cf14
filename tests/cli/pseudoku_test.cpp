#include <gmock/gmock.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;

/// The printed form of 16 cells.
std::string ruled(const std::string& cells) {
  const std::string rule = "-----------------\n";
  std::string text = rule;
  for (int at = 0; at < 16; ++at) {
    text += std::string("| ") + cells[at] + (at % 4 == 3 ? " |\n" + rule : " ");
  }
  return text;
}

TEST(PseudokuCommand, ReproducesTheThreePuzzlesOfTheAssignment) {
  EXPECT_EQ(run("tessera pseudoku 1,3,4,2 7 --at 0,0 0,1 0,3 1,1 1,2 2,3 3,0").out,
            ruled("  4 4  3342  134"));
  EXPECT_EQ(run("tessera pseudoku '[4,1,3,2]' 10 --at 0,0 0,2 0,3 1,1 1,3 2,0 2,2 3,0 3,1 3,2").out,
            ruled(" 1  3 4  3 4   3"));
  EXPECT_EQ(run("tessera pseudoku 1234 2 --reverse --at 1,1 --at 3,2 --solution").out,
            ruled("12343 12214343 1") + "\n" + ruled("1234341221434321"));
}

TEST(PseudokuCommand, ASeedRepeatsAPuzzleAndNoSeedVariesIt) {
  EXPECT_EQ(run("tessera pseudoku 1,3,4,2 7 --seed 1").out, ruled("1 424  3 4 12  4"));
  const std::string thrice = "for i in 1 2 3; do tessera pseudoku 1,3,4,2 8; done";
  EXPECT_NE(run(thrice).out, run(thrice).out);
}

TEST(PseudokuCommand, WarnsOfASeedWhereNothingIsRandom) {
  for (const std::string arguments : {"0", "16", "1 --at 0,0"}) {
    const std::string command = "tessera pseudoku 1234 " + arguments + " --seed 1";
    EXPECT_THAT(run(command).err, HasSubstr("--seed has no effect"));
    EXPECT_EQ(run(command + " --any").err, "");
  }
}

TEST(PseudokuCommand, BadInputGetsASentence) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"1,2,3 4", "not the numbers 1 to 4"},
           {"1,2,3,3 4", "once each"},
           {"1,2,3,4 17", "from 0 to 16"},
           {"1,2,3,4 -1", "from 0 to 16"},
           {"1,2,3,4 13 --unique", "more than 12 blanks"},
           {"1,2,3,4 1 --at 4,0", "from 0 to 3"},
           {"1,2,3,4 2 --at 0,0", "cells named is 1"},
           {"1,2,3,4 0 --any --reverse", "not both"}}) {
    const Outcome outcome = run("tessera pseudoku " + arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace tessera::test
