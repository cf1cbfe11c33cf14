#include <algorithm>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string puzzle = "1..4.4..2..3..2.\n";
const std::string solution = "1234341221434321\n";
const std::string empty_four = "................\n";
const std::string clashing = "11..............\n";

TEST(SudokuSolve, PrintsALineForEachPuzzleAndGoesOnAfterAMalformedOne) {
  const Outcome outcome = run("tessera sudoku solve -", puzzle + empty_four + "1234\n" + clashing);
  EXPECT_EQ(outcome.out, solution + "multiple\nerror\nnone\n");
  EXPECT_THAT(outcome.err, StartsWith("standard input:3: the line has 4 cells"));
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(run("tessera sudoku solve", clashing + empty_four).exit, 0);
}

TEST(SudokuSolve, WritesEachFormat) {
  const std::string input = puzzle + clashing + "1234\n";
  EXPECT_EQ(run("tessera sudoku solve --format csv", input).out,
            "puzzle,solution,status\n1..4.4..2..3..2.,1234341221434321,unique\n"
            "11..............,,none\n,,error\n");
  EXPECT_EQ(nlohmann::json::parse(run("tessera sudoku solve --format json", input).out),
            nlohmann::json::parse(R"([
      {"puzzle": "1..4.4..2..3..2.", "solution": "1234341221434321", "status": "unique"},
      {"puzzle": "11..............", "solution": null, "status": "none"}, {"status": "error"}])"));
  EXPECT_EQ(run("tessera sudoku solve --format grid | tessera sudoku solve", puzzle + puzzle).out,
            solution + solution);
}

TEST(SudokuSolve, KeepsTheOrderOnSeveralThreads) {
  std::string input;
  std::string expected;
  for (int i = 0; i < 3000; ++i) {
    input += i % 7 == 0 ? clashing : puzzle;
    expected += i % 7 == 0 ? "none\n" : solution;
  }
  EXPECT_EQ(run("tessera sudoku solve --threads 3", input).out, expected);
}

TEST(SudokuSolve, StreamsAnEndlessInput) {
  EXPECT_EQ(run("yes 1..4.4..2..3..2. | tessera sudoku solve | head -n 2").out,
            solution + solution);
}

TEST(SudokuSolve, AnswersEachLineWhileThePipeStaysOpen) {
  const Scratch scratch;
  const std::string answers = scratch.path("answers");
  // The writer sends a puzzle only when it has the answer to the one before.
  const Outcome outcome =
      run("mkfifo " + answers + "; exec 4>&1; { exec 3<" + answers +
          "; for p in 1..4.4..2..3..2. 11.............. " + std::string(81, '.') +
          "; do echo $p; read -r line <&3; echo $line >&4; done; } | "
          "tessera sudoku solve --threads 2 --time-limit 20 >" +
          answers);
  EXPECT_EQ(outcome.out, solution + "none\nmultiple\n");
  EXPECT_EQ(outcome.exit, 0);
}

TEST(SudokuSolve, ATimeLimitStopsTheWaitForAPipeAndLeavesWholeJson) {
  const Scratch scratch;
  const std::string pipe = scratch.path("pipe");
  const Outcome outcome =
      run("mkfifo " + pipe + "; tessera sudoku solve --format json --time-limit 50ms <>" + pipe);
  EXPECT_EQ(outcome.out, "[]\n");
  EXPECT_EQ(outcome.exit, 3);
}

TEST(SudokuSolve, AnyGivesTheSameSolutionOnAnyThreadsAndProcessor) {
  const std::string input =
      empty_four + clashing + std::string(81, '.') + '\n' + std::string(625, '.');
  const Outcome outcome = run("tessera sudoku solve --any --threads 3", input);
  EXPECT_THAT(outcome.out, StartsWith("1234341221434321\nnone\n123456789"));
  EXPECT_EQ(run("TESSERA_ISA=portable tessera sudoku solve --any --threads 1", input).out,
            outcome.out);
  EXPECT_EQ(run("tessera sudoku solve --any --format csv", empty_four).out,
            "puzzle,solution,status\n................,1234341221434321,multiple\n");
  EXPECT_EQ(run("tessera sudoku solve --any --all", puzzle).exit, 2);
}

TEST(SudokuSolve, ListsSolutionsInEachFormatAndSaysWhenThereAreMore) {
  const std::string input = ".2.4.4.221434321\n" + clashing + "1234\n" + puzzle;
  const std::string first = "1234341221434321";
  const std::string second = "3214143221434321";
  const std::string both = first + '\n' + second + '\n';
  for (const std::string flag : {"--all", "--limit 2"}) {
    const std::string command = "tessera sudoku solve " + flag;
    const Outcome lines = run(command, input);
    EXPECT_EQ(lines.out, both + "\nnone\n\nerror\n\n1234341221434321\n");
    EXPECT_THAT(lines.err, testing::Not(HasSubstr("more solutions")));
    EXPECT_EQ(run(command + " --format grid | tessera sudoku solve", ".2.4.4.221434321").out, both);
    const auto printed = nlohmann::json::parse(run(command + " --format json", input).out);
    EXPECT_EQ(printed.at(0).at("solutions"), nlohmann::json({first, second}));
    EXPECT_EQ(printed.at(0).at("complete"), true);
    EXPECT_EQ(printed.at(1).at("status"), "none");
  }
  const Outcome cut = run("tessera sudoku solve --limit 2 --format csv", empty_four);
  EXPECT_THAT(cut.out, testing::ContainsRegex(first + ",multiple\n[.]{16},[1-4]{16},limit\n$"));
  EXPECT_EQ(cut.err, "tessera: 1 puzzle has more solutions than --limit 2\n");
  EXPECT_EQ(cut.exit, 0);
}

TEST(SudokuSolve, AListThatIsStoppedIsWholeJsonAndSaysSo) {
  const Outcome outcome =
      run("tessera sudoku solve --all --format json --time-limit 300ms | tail -c 60",
          std::string(81, '.'));
  EXPECT_THAT(outcome.out, testing::EndsWith("],\"status\":\"multiple\",\"complete\":false}\n]\n"));
  EXPECT_THAT(outcome.err, HasSubstr("solutions is incomplete"));
}

TEST(SudokuSolve, ReadsTheFormsThatPeopleSave) {
  const auto folder = outside_data("sudoku/forms");
  if (!folder) GTEST_SKIP() << "needs the forms";
  for (const auto& file : std::filesystem::directory_iterator(*folder)) {
    EXPECT_EQ(run("tessera sudoku solve " + file.path().string() + " | uniq").out,
              "835641792491278356267359814354967281618523947729184563972816435143795628586432179\n")
        << file;
  }
}

TEST(SudokuSolve, RefusesFilesWithoutPuzzles) {
  for (const std::string file : {"/dev/null", "/dev/zero", "missing.txt", "examples"}) {
    const Outcome outcome = run("tessera sudoku solve " + file);
    EXPECT_EQ(outcome.exit, 2) << file;
    EXPECT_EQ(outcome.out, "") << file;
    EXPECT_THAT(outcome.err, StartsWith(file + ":"));
  }
}

TEST(SudokuSolve, RefusesShapesThatMakeNoGrid) {
  for (const std::string flags :
       {"--size 7", "--size 26", "--box 6x6", "--box 3", "--size 9 --box 2x3"}) {
    const Outcome outcome = run("tessera sudoku solve " + flags, puzzle);
    EXPECT_EQ(outcome.exit, 2) << flags;
    EXPECT_EQ(outcome.out, "") << flags;
  }
}

TEST(SudokuCount, CountsUpToTheLimitAndSaysWhenItIsReached) {
  EXPECT_EQ(run("tessera sudoku count", empty_four + puzzle + clashing).out, "288\n1\n0\n");
  const Outcome asked = run("tessera sudoku count --limit 10", empty_four);
  EXPECT_EQ(asked.out, "10\n");
  EXPECT_THAT(asked.err, HasSubstr("--limit 10"));
  EXPECT_EQ(asked.exit, 0);
  const Outcome unasked = run("tessera sudoku count", std::string(36, '.'));
  EXPECT_EQ(unasked.out, "1000000\n");
  EXPECT_EQ(unasked.exit, 3);
}

TEST(SudokuCount, ATimeLimitKeepsTheAnswersBeforeIt) {
  const Outcome outcome = run("tessera sudoku count --limit 999999999999999 --time-limit 500ms",
                              puzzle + std::string(81, '.'));
  EXPECT_EQ(outcome.out, "1\n");
  EXPECT_THAT(outcome.err, StartsWith("standard input:2: the time limit"));
  EXPECT_EQ(outcome.exit, 3);
}

TEST(SudokuGenerate, ASeedMeansTheSameEverywhere) {
  for (const std::string command : {"tessera sudoku generate --threads 2",
                                    "TESSERA_ISA=portable tessera sudoku generate --threads 1"}) {
    EXPECT_EQ(
        run(command + " --seed 1").out,
        "5..9..3.7.....8..5.1.37.....29.8....64..9..2.......7.....1..5...5....2....8..39.4\n");
    EXPECT_EQ(run(command + " --seed 1 --size 6").out, ".....516...32.....4.35.....2...2...1\n");
    EXPECT_EQ(run(command + " --seed 1 --size 25 | cksum").out, "2238669897 626\n");
  }
}

TEST(SudokuGenerate, QqwingFindsThePuzzlesUnique) {
  if (run("command -v qqwing").exit != 0) GTEST_SKIP() << "qqwing is not installed";
  const Outcome outcome =
      run("tessera sudoku generate --count 40 --seed 2 --level easy,medium,hard,expert,extreme"
          " | qqwing --solve --count-solutions --nosolution | sort | uniq -c");
  EXPECT_THAT(outcome.out, HasSubstr(" 40 The solution to the puzzle is unique."));
}

TEST(SudokuGenerate, EveryFormatReadsBack) {
  const std::string generate = "tessera sudoku generate --count 3 --size 6 --seed 3";
  const std::string solutions = run(generate + " | tessera sudoku solve").out;
  ASSERT_EQ(solutions.size(), 3U * 37);
  EXPECT_EQ(run(generate + " --format grid | tessera sudoku solve").out, solutions);
  EXPECT_EQ(run(generate + " --format csv | tessera sudoku solve").out, solutions);
  EXPECT_EQ(nlohmann::json::parse(run(generate + " --format json").out).at(0).at("solution"),
            solutions.substr(0, 36));
}

TEST(SudokuGenerate, JsonHasTheLevelAndIsAnArrayEvenIfEmpty) {
  const auto made = nlohmann::json::parse(
      run("tessera sudoku generate --count 2 --level hard,easy --seed 1 --format json").out);
  EXPECT_EQ(made.at(0).at("level"), "hard");
  EXPECT_EQ(made.at(1).at("level"), "easy");
  for (const std::string flags : {"--count 0", "--time-limit 0.001ms"}) {
    EXPECT_EQ(run("tessera sudoku generate --format json " + flags).out, "[]\n");
    EXPECT_EQ(run("tessera sudoku generate --format csv " + flags).out, "puzzle,solution\n");
  }
}

TEST(SudokuGenerate, ExitsWithThreeWhenThePuzzlesRunOut) {
  const Outcome outcome = run("tessera sudoku generate --size 4 --symmetry dihedral --count 99999");
  EXPECT_EQ(outcome.exit, 3);
  const auto made = std::count(outcome.out.begin(), outcome.out.end(), '\n');
  EXPECT_THAT(outcome.err, HasSubstr("made " + std::to_string(made) + " of 99999"));
}

TEST(SudokuGenerate, RefusesWhatItCannotMake) {
  for (const std::string flags : {"--size 4 --level hard", "--size 25 --minimal", "--level easy,",
                                  "--level ''", "--symmetry round"}) {
    const Outcome outcome = run("tessera sudoku generate " + flags);
    EXPECT_EQ(outcome.exit, 2) << flags;
    EXPECT_EQ(outcome.out, "") << flags;
  }
}

}  // namespace
}  // namespace tessera::test
