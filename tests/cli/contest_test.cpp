#include <gmock/gmock.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string answer(const std::string& arguments, const std::string& input = "") {
  const Outcome outcome = run("tessera contest " + arguments, input);
  EXPECT_EQ(outcome.exit, 0) << arguments;
  EXPECT_EQ(outcome.err, "") << arguments;
  return outcome.out;
}

TEST(ContestCommand, TakesArguments) {
  EXPECT_EQ(answer("sawtooth -1,-2,3"), "Yes\n");
  EXPECT_EQ(answer("SawTooth [-1, -2, -3]"), "No\n");
  EXPECT_EQ(answer("palindromes 4"), "1\n4\n9\n121\n");
  EXPECT_EQ(answer("score '[1,2,3,4]' '1 2 5 3'"), "white 1\nblack 2\n");
  EXPECT_EQ(answer("sim AB AD BC CA EB FB"), "No Triangle\n");
  EXPECT_EQ(answer("sim --can-win ab,ad,bc,ca,eb"), "Can Win\n");
  EXPECT_EQ(answer("sim --can-win AB AD BC CA EB DC"), "Triangle\n");
  EXPECT_EQ(answer("fold h- V-"), "   o\n   o\nooooooo\n   #\n   #\n");
  EXPECT_EQ(answer("tribonacci 10 --digits 6"), "000105\n");
}

TEST(ContestCommand, TakesStandardInput) {
  EXPECT_EQ(answer("sawtooth", "1 1\r\n"), "No\n");
  EXPECT_EQ(answer("palindromes", "2\n"), "1\n4\n");
  EXPECT_EQ(answer("score", "1 1 4\n4 4 1\n"), "white 2\nblack 0\n");
  EXPECT_EQ(answer("sim -", "AB\nAD\n"), "No Triangle\n");
  EXPECT_EQ(answer("fold", "V+\n"), "   #\n   #\n");
  EXPECT_EQ(answer("tribonacci", "10"), "0105\n");
}

TEST(ContestCommand, DefaultsAreTheContestsQuestions) {
  EXPECT_THAT(answer("palindromes"), EndsWith("\n698896\n1002001\n"));
  EXPECT_EQ(answer("tribonacci"), "4431\n");
  EXPECT_EQ(answer("tribonacci <&-"), "4431\n");
}

TEST(ContestCommand, ADefaultDoesNotWaitForEverOnASilentPipe) {
  const Scratch scratch;
  const std::string pipe = scratch.path("pipe");
  const Outcome outcome = run("mkfifo " + pipe + " && tessera contest tribonacci <>" + pipe);
  EXPECT_EQ(outcome.out, "4431\n");
  EXPECT_THAT(outcome.err, HasSubstr("default"));
}

TEST(ContestCommand, AMoveAfterTheWinOrNoMoveDrawsAWarning) {
  const Outcome outcome = run("tessera contest sim AB AD BC CA EB DC FA");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(outcome.out, "Triangle\n");
  EXPECT_THAT(outcome.err, HasSubstr("warning: move 6 won"));
  EXPECT_THAT(run("tessera contest sim").err, HasSubstr("warning: the input holds no move"));
}

TEST(ContestCommand, JigsawPrintsTheFirstFitOrAll) {
  const std::string first = "..A.CC\n.AAACC\nAAAAA.\n..BBB.\n.BBB..\nBBB...\n";
  EXPECT_EQ(answer("jigsaw examples/jigsaw.txt"), first);
  EXPECT_EQ(answer("jigsaw", "..A.. .AAA. AAAAA ..BBB. .BBB.. BBB... .CC .CC\n"), first);
  EXPECT_EQ(answer("jigsaw --all --size 1x3", "A.A\n\nB"), "ABA\n");
  EXPECT_EQ(answer("jigsaw --all --size 2X1", "Z"), "Z\n.\n\n.\nZ\n");
}

TEST(ContestCommand, JigsawWithoutAFitExitsWithOne) {
  const Outcome outcome = run("tessera contest jigsaw examples/jigsaw.txt --size 5x5");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("do not fit"));
}

TEST(ContestCommand, BadInputGetsASentence) {
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"sawtooth", "the list is empty"},
           {"sawtooth 1,x", "'x' is not a whole number"},
           {"sawtooth </dev/zero", "limit of 16 MiB"},
           {"palindromes 101", "from 1 to 100"},
           {"score 1,2 1", "equally long"},
           {"score 1,2", "two lists"},
           {"sim AB BA", "repeats a line"},
           {"sim CC", "to itself"},
           {"sim <<<$'AB\\nAG'", "standard input:2: move 2, AG, leaves the board"},
           {"jigsaw /dev/zero", "limit of 1 MiB"},
           {"jigsaw --size 6", "rows by columns"},
           {"jigsaw --size 33x1", "from 1 to 32"},
           {"fold H+ D-", "'D-' is not a fold"},
           {"fold $(yes H+ | head -21)", "give 1 to 20"},
           {"tribonacci 0", "from 1 to"},
           {"tribonacci 5 6", "one number"}}) {
    const Outcome outcome = run("tessera contest " + arguments);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace tessera::test
