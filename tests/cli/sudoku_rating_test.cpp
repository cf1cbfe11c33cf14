#include <algorithm>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string easy =
    "57...8..2.......9..9.24.3.........2....8.9.7..86.5.91......5...6...2...57..69....\n";
const std::string hard =
    "3.....25.45.8..6.....13...9.1..8...6.3.....95..5.7.......62......234..7..7.......\n";
const std::string two_fives = "55" + std::string(79, '.') + '\n';
const std::string empty = std::string(81, '.') + '\n';

TEST(SudokuRate, PrintsALineForEachPuzzleAndGoesOnAfterABadOne) {
  const Outcome outcome =
      run("tessera sudoku rate", easy + two_fives + empty + easy.substr(3) + hard);
  EXPECT_EQ(outcome.out, "1.2 easy 268\nnone\nmultiple\nerror\n3.2 hard 2294\n");
  EXPECT_THAT(outcome.err, HasSubstr(":4: "));
  EXPECT_EQ(outcome.exit, 2);
}

TEST(SudokuRate, WritesCsvAndJson) {
  EXPECT_EQ(run("tessera sudoku rate --format csv", easy + empty).out,
            "puzzle,rating,level,effort,status\n" + easy.substr(0, 81) + ",1.2,easy,268,unique\n" +
                empty.substr(0, 81) + ",,,,multiple\n");
  const auto printed =
      nlohmann::json::parse(run("tessera sudoku rate --format json", hard + two_fives).out);
  EXPECT_EQ(printed[0]["rating"], 3.2);
  EXPECT_EQ(printed[0]["level"], "hard");
  EXPECT_EQ(printed[1]["status"], "none");
}

TEST(SudokuRate, ThreadsChangeNothing) {
  const std::string puzzles = run("tessera sudoku generate --count 100 --seed 3").out;
  const Outcome alone = run("tessera sudoku rate --threads 1", puzzles);
  EXPECT_EQ(std::count(alone.out.begin(), alone.out.end(), '\n'), 100);
  EXPECT_EQ(run("tessera sudoku rate --threads 4", puzzles).out, alone.out);
}

TEST(SudokuExplain, NumbersTheStepsAndHintsAtTheFirst) {
  const Outcome steps = run("tessera sudoku explain", hard);
  const Outcome hint = run("tessera sudoku explain --hint", hard);
  EXPECT_THAT(hint.out, testing::MatchesRegex("Hidden single \\(1.2\\): Box [^\n]*\\.\n"));
  EXPECT_THAT(steps.out, StartsWith("1. " + hint.out + "2. "));
  EXPECT_THAT(steps.out, HasSubstr("X-wing (3.2): "));
  EXPECT_EQ(run("tessera sudoku explain", empty + two_fives).out, "multiple\n\nnone\n");
  EXPECT_EQ(run("tessera sudoku solve | tessera sudoku explain --hint", easy).out,
            "The grid is already full.\n");
}

TEST(SudokuExplain, TheJsonStepsFillInTheSolution) {
  const auto printed = nlohmann::json::parse(run("tessera sudoku explain --format json", hard).out);
  std::string cells = hard;
  for (const auto& step : printed[0]["steps"]) {
    const auto& placed = step["placed"];
    EXPECT_EQ(placed.is_null(), !step["removed"].empty());
    if (placed.is_null()) continue;
    cells[(placed["row"].get<int>() - 1) * 9 + placed["column"].get<int>() - 1] =
        static_cast<char>('0' + placed["digit"].get<int>());
  }
  EXPECT_EQ(cells, run("tessera sudoku solve", hard).out);
}

TEST(SudokuBookCommand, MakesTheSamePdfFromTheSameSeedWithItsFontsEmbedded) {
  const std::string command =
      "tessera sudoku book --count 5 --level hard,easy --seed 1 --page 6x9in";
  const Scratch scratch;
  const Outcome outcome = run(command + " -o " + scratch.path("book.pdf"));
  EXPECT_EQ(outcome.exit, 0) << outcome.err;
  const std::string pdf = contents(scratch.path("book.pdf"));
  EXPECT_THAT(pdf, StartsWith("%PDF"));
  EXPECT_THAT(pdf, HasSubstr("/MediaBox [ 0 0 432 648 ]"));
  EXPECT_THAT(pdf, HasSubstr("/FontFile"));
  EXPECT_TRUE(run(command + " --threads 1").out == pdf);
}

TEST(SudokuBookCommand, ReadsEachWayOfWritingAPageSize) {
  for (const char* page : {"Letter", "8.5x11in", "8.5inX11in", "215.9x279.4mm", "'612 x 792 pt'"}) {
    EXPECT_THAT(run(std::string("tessera sudoku book - --gutter 0 --page ") + page, easy).out,
                HasSubstr("/MediaBox [ 0 0 612 792 ]"))
        << page;
  }
}

TEST(SudokuBookCommand, DrawsOnePuzzle) {
  const auto digits_in = [](const std::string& svg) {
    int digits = 0;
    for (std::size_t at = 0; (at = svg.find("<text", at + 1)) != std::string::npos;) ++digits;
    return digits;
  };
  EXPECT_EQ(digits_in(run("tessera sudoku book - --format svg", easy).out),
            81 - std::count(easy.begin(), easy.end(), '.'));
  EXPECT_EQ(digits_in(run("tessera sudoku book - --format svg --solution", easy).out), 81);
  EXPECT_THAT(run("tessera sudoku book --size 6 --seed 1 --format png").out, StartsWith("\x89PNG"));
}

TEST(SudokuBookCommand, NeverPrintsAFullGridAsAPuzzle) {
  const std::string solved = run("tessera sudoku solve", easy).out;
  const std::string book = run("tessera sudoku book -", easy + hard).out;
  const Outcome beside = run("tessera sudoku book -", easy + solved + hard);
  EXPECT_TRUE(beside.out == book);
  EXPECT_EQ(beside.err, "");
  const Outcome astray = run("tessera sudoku book -", easy + hard + solved);
  EXPECT_TRUE(astray.out == book);
  EXPECT_THAT(astray.err, StartsWith("standard input:3: warning: a full grid"));
  EXPECT_EQ(run("tessera sudoku book -", solved).exit, 2);
  EXPECT_EQ(run("tessera sudoku book - --format svg", easy + solved).out,
            run("tessera sudoku book - --format svg", easy).out);
}

TEST(SudokuBookCommand, PrintsTheAlphabetThatIsAskedFor) {
  const std::string picture = "tessera sudoku book --format svg --solution ";
  const std::string symbols = " | grep -o '>.</text' | cut -c2 | sort -u | tr -d '\\n'";
  EXPECT_EQ(run(picture + "--size 6 --alphabet ABCDEF" + symbols).out, "ABCDEF");
  EXPECT_EQ(run(picture + "- --alphabet WORD" + symbols, "W..D.D..O..R..O.").out, "DORW");
  const Outcome too_few = run(picture + "--size 6 --alphabet WORD" + symbols);
  EXPECT_EQ(too_few.out, "123456");
  EXPECT_THAT(too_few.err, HasSubstr("--alphabet has no effect: a 6x6 needs 6 symbols"));
}

TEST(SudokuBookCommand, WarnsOfFlagsThatAPictureOrAFileLeavesIdle) {
  for (const std::string flag : {"--title T", "--page a5", "--gutter 0", "--per-page 4",
                                 "--no-answers", "--symmetry none"}) {
    const Outcome outcome = run("tessera sudoku book - --format svg " + flag, easy);
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.err, HasSubstr(flag.substr(0, flag.find(' ')) + " has no effect"));
  }
}

TEST(SudokuBookCommand, AFaultIsNamedAndLeavesTheOldFile) {
  struct Case {
    std::string arguments;
    std::string input;
    std::string cause;
  };
  const Case cases[] = {
      {"-", easy + empty, "puzzle 2 has several solutions"},
      {"-", two_fives, "puzzle 1 has no solution"},
      {"-", easy + easy.substr(3), ":2: "},
      {"- --level easy", easy, "give them or a FILE"},
      {"--page 6x9", "", "such as 6x9in"},
      {"--page 1x9in", "", "3 to 48 inches"},
      {"--gutter 3in", "", "from 0 to 2in"},
      {"--per-page 3", "", "--per-page"},
      {"--count 10001", "", "10000"},
      {"--size 25 --per-page 6 --page a5", "", "under 3 mm"},
      {"--title " + std::string(301, 'a'), "", "300 bytes"},
  };
  const Scratch scratch;
  const std::string path = scratch.write("book.pdf", "old");
  for (const auto& [arguments, input, cause] : cases) {
    const Outcome outcome =
        run(fmt::format("tessera sudoku book -o {} {}", path, arguments), input);
    EXPECT_EQ(outcome.exit, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_THAT(run("tessera sudoku book - --format svg", easy + hard).err, HasSubstr("holds one"));
  EXPECT_EQ(run("tessera sudoku book --time-limit 0.001ms --count 9999 -o " + path).exit, 3);
  EXPECT_EQ(contents(path), "old");
}

TEST(SudokuBookCommand, WarnsOnceOfCharactersThatTheFontLacks) {
  const Scratch scratch;
  const std::string book = "tessera sudoku book - -o " + scratch.path("book.pdf") + " --title ";
  EXPECT_EQ(run(book + "'Zoë Судоку סודוקו سودوكو 数独'", easy).err, "");
  const Outcome outcome = run(book + "\U0010FFF0", easy);
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(
      outcome.err,
      "tessera: warning: the font lacks characters of '\U0010FFF0', which are drawn as boxes\n");
}

}  // namespace
}  // namespace tessera::test
