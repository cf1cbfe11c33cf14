#include <algorithm>
#include <utility>

#include <gmock/gmock.h>

#include "formats/sudoku/reader.hpp"
#include "formats/sudoku/symbols.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Lines = std::vector<std::string>;

/// Each entry as its line of cells, or as "LINE: cause".
Lines read(const std::string& text, const SudokuHints& hints = {}) {
  Lines entries;
  SudokuReader reader(source_of(text), hints);
  while (const std::optional<SudokuEntry> entry = reader.next()) {
    entries.push_back(entry->error.empty() ? sudoku_line(entry->grid)
                                           : std::to_string(entry->line) + ": " + entry->error);
  }
  return entries;
}

std::string joined(const Lines& parts, const std::string& between = "\n") {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : between) + part;
  return text;
}

/// Cells that use every symbol of the size; the second row is blank unless `full`.
std::string cells_of(int size, bool full = false) {
  std::string cells;
  for (int cell = 0; cell < size * size; ++cell) {
    const bool blank = !full && (cell / size == 1 || (cell + cell / size) % 3 == 2);
    cells += blank ? '.' : sudoku_symbols[(cell + cell / size * 3) % size];
  }
  return cells;
}

/// `symbol(value)` for each cell, with `between` inside a row and `after` at its end.
template <class Symbol>
std::string laid_out(int size, const std::string& between, const std::string& after,
                     Symbol symbol) {
  std::string text;
  int written = 0;
  for (const char cell : cells_of(size)) {
    text += symbol(static_cast<int>(sudoku_symbols.find(cell) + 1));
    text += ++written % size == 0 ? after : between;
  }
  return text;
}

std::string rows(int size, const std::string& between = "", const std::string& blank = ".",
                 const std::string& after = "\n") {
  return laid_out(size, between, after, [&](int value) {
    return value == 0 ? blank : std::string(1, sudoku_symbols[value - 1]);
  });
}

std::string numbers(int size, const std::string& between, const std::string& after) {
  return laid_out(size, between, after, [](int value) { return std::to_string(value); });
}

const std::string nine = cells_of(9);
const std::string full_nine = cells_of(9, true);

TEST(SudokuReader, ReadsEveryFormAtEverySize) {
  for (const int size : {4, 6, 8, 9, 12, 16, 25}) {
    const std::string cells = cells_of(size);
    const auto letter = [](int value) {
      return value == 0 ? '.' : static_cast<char>('a' + value - 1);
    };
    for (const std::string& form : {cells + "\n",
                                    rows(size),
                                    rows(size, " "),
                                    rows(size, "", "0"),
                                    rows(size, "", "X"),
                                    rows(size, "", "*"),
                                    rows(size, " ", "_"),
                                    rows(size, ",", "-"),
                                    rows(size, "\t", "-1", "\t\n"),
                                    rows(size, " ", "-1"),
                                    rows(size, "", "-", "") + "\n",
                                    std::to_string(size) + "\n" + rows(size, " "),
                                    "2\n1\n" + rows(size, "\t", "-1", "\t\n"),
                                    rows(size, ",", ""),
                                    rows(size, ";", "0"),
                                    rows(size, "\t", ""),
                                    rows(size, ", ", "\"\""),
                                    rows(size, ",", "", ",\n"),
                                    rows(size, "", ".", "\r\n"),
                                    rows(size, " ", ".", "\n\n"),
                                    rows(size, "", ".", " ") + "\n",
                                    numbers(size, " ", "\n"),
                                    numbers(size, ",", "\n"),
                                    numbers(size, " ", " ") + "\n",
                                    numbers(size, ",", ",") + "\n",
                                    laid_out(size, "", "\n", letter),
                                    framed_sudoku(parse_sudokus(cells).at(0))}) {
      EXPECT_THAT(read(form), ElementsAre(cells)) << form;
      EXPECT_THAT(read(joined({form, form})), ElementsAre(cells, cells)) << form;
      EXPECT_THAT(read(joined({form, form, form}, "")), ElementsAre(cells, cells, cells)) << form;
      EXPECT_THAT(read(form, {sudoku::usual_box(size), ""}), ElementsAre(cells)) << form;
    }
  }
}

TEST(SudokuReader, FindsThePuzzleAmongOtherFields) {
  const Lines texts = {"0a1b2c3d4e5f " + nine + "  7.2\n",
                       nine + " # by Ada, 2020\n",
                       "# comment\n" + nine,
                       "17:" + nine + ":1.2\n",
                       std::string(64, 'a') + "\t" + nine,
                       nine + "," + full_nine,
                       full_nine + " " + nine,
                       "quizzes,solutions\n" + nine + "," + full_nine + "\n",
                       "\xEF\xBB\xBF\"Id\";\"Solution\";\"Puzzle\"\n\"a; b\";\"" + full_nine +
                           "\";\"" + nine + "\"\n",
                       "Puzzle,Givens,Difficulty\n" + nine + ",25,Easy,\n,,\n",
                       "name,cells\nMonday," + nine,
                       "My collection,,\n,,\nid,puzzle,level\n1," + nine + ",easy\n",
                       "puzzle\n" + nine,
                       "My games,,\n,,\nGame No.,Sudoku Puzzle,Avg. time\n1," + nine + ",312\n",
                       "https://example.org/sudoku.htm?level=2&bd=" + nine + "#top\n",
                       "www.example.org/play/" + nine,
                       "id,puzzle\n1,https://example.org/?p=" + nine,
                       "https://example.org/a/long/path/to/the/page/on/which/this/puzzle/was/first/"
                       "published/in/2020," +
                           nine,
                       "[\n{\"puzzle\":\"" + nine + "\",\"solution\":\"" + full_nine + "\"}\n]\n"};
  for (const std::string& text : texts) {
    EXPECT_THAT(read(text), ElementsAre(nine)) << text;
  }
  EXPECT_THAT(read("=\"1.3..4.22..3.1.4\"\np=1.3..4.22..3.1.4"), Lines(2, "1.3..4.22..3.1.4"));
  EXPECT_THAT(read("7 1.3..4.22..3.1.4 easy"), ElementsAre("1.3..4.22..3.1.4"));
}

TEST(SudokuReader, ReadsOnlyThePuzzleOfAnSdkFile) {
  EXPECT_THAT(read("#AAda\n#DA test\n" + rows(9)), ElementsAre(nine));
  EXPECT_THAT(read("[Puzzle]\n" + rows(9) + "[State]\n" + rows(9, "", "1") + full_nine +
                   "\n[Puzzle]\n" + rows(9)),
              ElementsAre(nine, nine));
}

TEST(SudokuReader, ReadsFramesAndRules) {
  const std::string rule = "-----------------\n";
  const Lines texts = {rule + "| 1 |   | 3 |   |\n" + rule + "|   |   |   |   |\n" + rule +
                           "| 2 |   |   | 3 |\n" + rule + "|   | 1 |   | 4 |\n" + rule,
                       rule + "| 1 | | 3 | |\n| | | | |\n| 2 | | | 3 |\n| | 1 | | 4 |\n",
                       "*-----*\n|1.|3.|\n|..|..|\n|--+--|\n|2.|.3|\n|.1|.4|\n*-----*\n",
                       "*******\n1.|3.\n..|..\n*******\n2.|.3\n.1|.4\n",
                       "Grid 01\n1. 3.\n.. ..\n\n2. .3\n.1 .4\n",
                       "┌──┬──┐\n│1·│3·│\n│··│··│\n├──┼──┤\n│2·│·3│\n│·1│·4│\n└──┴──┘\n"};
  for (const std::string& text : texts) {
    EXPECT_THAT(read(joined({text, text})), ElementsAre("1.3.....2..3.1.4", "1.3.....2..3.1.4"))
        << text;
  }
}

TEST(SudokuReader, ASpreadsheetsEmptyRowMayStandBetweenGrids) {
  const std::string grid = rows(9, ",", "");
  EXPECT_THAT(read(grid + ",,,,,,,,\n" + grid + ",,,,,,,,\n,,,,,,,,\n"), ElementsAre(nine, nine));
}

TEST(SudokuReader, ReadsAGridAsItIsPastedOrSaved) {
  const std::string table = rows(9, ",", "0");
  for (const std::string& text : {"```\n" + rows(9) + "```\n", rows(9).insert(20, "  \n"),
                                  "Monday's puzzle,,,,,,,,\n,,,,,,,,\n" + table}) {
    EXPECT_THAT(read(text), ElementsAre(nine)) << text;
  }
  EXPECT_THAT(read(std::string(table).replace(20, 1, "#VALUE!")),
              ElementsAre("2: '#VALUE!' is not a cell"));
}

TEST(SudokuReader, SixteenLinesOfSixteenAreOneGridOnlyWithAValueAboveFour) {
  std::string text;
  for (int line = 0; line < 16; ++line) text += cells_of(4) + "\n";
  EXPECT_EQ(read(text), Lines(16, cells_of(4)));
  EXPECT_EQ(read(text, {sudoku::Box{4, 4}, ""}).size(), 1U);
  text[100] = '5';
  EXPECT_THAT(read(text), ElementsAre(testing::SizeIs(256)));
  EXPECT_EQ(read(text, {sudoku::Box{2, 2}, ""}).size(), 16U);
  EXPECT_THAT(read(text + cells_of(4)),
              AllOf(testing::SizeIs(17), testing::Contains(StartsWith("6: '5'"))));
}

TEST(SudokuReader, ZeroIsAValueOnlyWhereItMustBe) {
  const std::string hex =
      laid_out(16, "", "", [](int value) { return ".0123456789ABCDEF"[value]; });
  EXPECT_THAT(read(hex), ElementsAre(cells_of(16)));

  std::string full = cells_of(16, true);
  std::replace(full.begin(), full.end(), 'G', '0');
  EXPECT_THAT(read(full), ElementsAre(HasSubstr("--alphabet")));
  EXPECT_THAT(read(full, {{}, parse_alphabet("standard")}),
              ElementsAre(StartsWith("123456789ABCDEF.")));
  EXPECT_THAT(read(full, {{}, parse_alphabet("0-9a-f")}),
              ElementsAre(StartsWith("23456789ABCDEFG1")));
  EXPECT_THAT(read("WORD............", {{}, parse_alphabet("word")}),
              ElementsAre("1234............"));
  EXPECT_THROW(parse_alphabet("1123"), InputError);
}

TEST(SudokuReader, AnUnusualSizeNeedsItsBox) {
  EXPECT_THAT(read(cells_of(10)), ElementsAre(HasSubstr("--box")));
  EXPECT_EQ(parse_sudokus(rows(10), {sudoku::Box{2, 5}, ""}).at(0).box, (sudoku::Box{2, 5}));
}

TEST(SudokuReader, BarsShowTheBox) {
  for (const sudoku::Box box : {sudoku::Box{3, 2}, {2, 3}, {2, 5}, {4, 3}}) {
    const sudoku::Grid grid = parse_sudokus(cells_of(box.size()), {box, ""}).at(0);
    EXPECT_THAT(parse_sudokus(framed_sudoku(grid)), ElementsAre(grid));
  }
}

TEST(SudokuReader, AMalformedLineCostsOnlyItself) {
  for (const std::string& bad :
       Lines{nine.substr(1), nine + "1", "?" + nine.substr(1), "é" + nine.substr(1), "12345",
             "123456789", "not a sudoku", "hello, world", nine.substr(1) + "," + full_nine,
             std::string(81, 'z')}) {
    EXPECT_THAT(read(joined({nine, bad, bad, nine})),
                ElementsAre(nine, StartsWith("2: "), StartsWith("3: "), nine))
        << bad;
    EXPECT_THAT(read(joined({bad, nine})), ElementsAre(StartsWith("1: "), nine)) << bad;
  }
  EXPECT_THAT(read("puzzle,solution\n," + full_nine), ElementsAre(StartsWith("2: ")));
  const std::string four = cells_of(4);
  for (const std::string bad : {"123", "oops", "1234...........", "1234...........9"}) {
    EXPECT_THAT(read(joined({bad, four, bad, four})),
                ElementsAre(StartsWith("1: "), four, StartsWith("3: "), four))
        << bad;
  }
}

TEST(SudokuReader, AMalformedGridIsOneErrorOnTheLineAtFault) {
  const std::string grid = rows(9);
  const auto between_good_ones = [&](const std::string& bad) {
    return read(grid + "\n" + bad + "\n" + grid);
  };
  EXPECT_THAT(between_good_ones(std::string(grid).erase(31, 1)),
              ElementsAre(nine, "14: the row has 8 cells; a 9x9 has 9 in a row", nine));
  EXPECT_THAT(between_good_ones(std::string(grid).replace(31, 1, "?")),
              ElementsAre(nine, StartsWith("14: '?' is neither"), nine));
  for (const std::string& bad : {grid.substr(10), grid.substr(60), grid + "123456789\n"}) {
    EXPECT_THAT(between_good_ones(bad), ElementsAre(nine, StartsWith("11: the grid has"), nine));
  }
}

TEST(SudokuReader, ReadsEveryPuzzleInMarkupOnAnyLines) {
  const Lines tags = {R"(<?xml version="1.0" encoding="UTF-8"?>)",
                      "<opensudoku>",
                      "<name>Mine</name>",
                      "<game data=\"" + nine + "\" />",
                      "<game>" + cells_of(6) + "</game>",
                      "</opensudoku>"};
  EXPECT_THAT(read(joined(tags)), ElementsAre(nine, cells_of(6)));
  EXPECT_THAT(read(joined(tags, "")), ElementsAre(nine, cells_of(6)));
  EXPECT_THAT(read("<game data='" + rows(9, "|", "0", "|") + "'/>"),
              ElementsAre(HasSubstr("no unbroken run")));
  EXPECT_THAT(read("<game data='" + nine.substr(1) + "'/>"), ElementsAre(HasSubstr("80 cells")));
}

TEST(SudokuReader, ALineOfDashesIsARowOnlyWhereTheGridNeedsIt) {
  for (const std::string between : {"", " ", "\t"}) {
    const std::string grid = rows(9, between, "-");
    EXPECT_THAT(read(joined({grid, grid})), ElementsAre(nine, nine)) << grid;
    EXPECT_THAT(read(grid + grid), ElementsAre(nine, nine)) << grid;
  }
  const std::string rule = "---------\n";
  const std::string grid = rows(9, "", "-");
  EXPECT_THAT(read(rule + grid.substr(10)), ElementsAre(std::string(9, '.') + nine.substr(9)));

  std::string filled = grid;
  filled[10] = '4';
  EXPECT_THAT(read(std::string(filled).insert(60, rule).insert(30, rule)),
              ElementsAre(std::string(nine).replace(9, 1, "4")));
  EXPECT_THAT(read(std::string(grid).insert(60, rule).insert(30, rule)),
              ElementsAre(StartsWith("1: a line of dashes may be a rule or a row")));
}

TEST(SudokuReader, MinusOneBesideZeroMayMeanCountingFromZero) {
  const std::string text =
      laid_out(9, " ", "\n", [](int value) { return std::to_string(value - 1); });
  EXPECT_THAT(read(text), ElementsAre(HasSubstr("--alphabet")));
  EXPECT_THAT(read(text, {{}, parse_alphabet("hex")}), ElementsAre(nine));
}

TEST(SudokuReader, NumbersAboveAGridAreItsHeadingUnlessTheyMayTurnItsBox) {
  for (const std::string heading : {"9\n", "3 3\n", "9x9\n\n", "9 3 3\n", "1\n\n9\n"}) {
    EXPECT_THAT(read(heading + rows(9)), ElementsAre(nine)) << heading;
  }
  EXPECT_THAT(read("2 3\n" + rows(6)), ElementsAre(cells_of(6)));
  EXPECT_THAT(read("3 2\n" + rows(6)), ElementsAre(HasSubstr("give --box")));
  EXPECT_THAT(read("3 2\n" + rows(6), {sudoku::Box{3, 2}, ""}), ElementsAre(cells_of(6)));
}

TEST(SudokuReader, SpacesAreBlanksBetweenBarsThatLineUp) {
  for (const sudoku::Box box :
       {sudoku::Box{2, 2}, {2, 3}, {3, 2}, {3, 3}, {3, 4}, {4, 4}, {5, 5}}) {
    const sudoku::Grid grid = parse_sudokus(cells_of(box.size()), {box, ""}).at(0);
    std::string text = framed_sudoku(grid);
    std::replace(text.begin(), text.end(), '.', ' ');
    EXPECT_THAT(parse_sudokus(text + text), ElementsAre(grid, grid)) << text;
  }
  EXPECT_THAT(read("1   | 3\n    |\n----+----\n2   |   3\n  1 |   4\n"),
              ElementsAre("1.3.....2..3.1.4"));
  EXPECT_THAT(read(rows(8, " | ", " ") + rows(8, " | ", " ")), Lines(2, cells_of(8)));
  EXPECT_THAT(read("|1 |3 |\n|  |  |\n|2 | 3|\n| 1| 4|\n"), ElementsAre("1.3.....2..3.1.4"));
  EXPECT_THAT(read("| 1 . | 3   |\n| . . | . . |\n| 2 . | . 3 |\n| . 1 | . 4 |\n"),
              ElementsAre(StartsWith("1: the row has 3 cells")));
}

TEST(SudokuReader, InPencilMarksALoneDigitIsAClue) {
  for (const std::string between : {"  ", ",", "\t"}) {
    EXPECT_THAT(read(rows(9, between, "2478")), ElementsAre(nine));
  }
  EXPECT_THAT(read("1 24 | 3 2\n34 234 | 124 12\n2 4 | 1 3\n3 1 | 2 4\n"),
              ElementsAre("1.32....24133124"));
}

TEST(SudokuReader, SkipsRemarksAfterAnyPuzzleAndWordsBelowAGrid) {
  const std::string remarks =
      "\nThe solution to the puzzle is unique.\nTime: 0.2 milliseconds\nid: 7\n"
      "1 puzzle solved in 0.000988 seconds.\n";
  for (const std::string& puzzle : {nine, rows(9)}) {
    EXPECT_THAT(read(joined({puzzle, remarks, puzzle, remarks}, "")), ElementsAre(nine, nine));
  }
  EXPECT_THAT(read(rows(9) + " Simple Sudoku\n  Version 4.2n\n"), ElementsAre(nine));
  EXPECT_THAT(read(rows(9) + "Puzzle: " + nine.substr(1)),
              ElementsAre(nine, HasSubstr("80 cells")));
  EXPECT_THAT(read(rows(9) + "Puzzle: " + numbers(9, " ", " ")),
              ElementsAre(nine, StartsWith("10: ")));
  EXPECT_THAT(read(nine + "\nRow 1: 53..7....\n"), ElementsAre(nine, StartsWith("2: ")));
}

/// As `read`, from a source that is not ready before each line, nor ever at the end.
Lines read_from_open_pipe(std::string_view text, const SudokuHints& hints = {}) {
  bool is_ready = false;
  SudokuReader reader(
      [&](std::span<char> buffer) {
        if (!std::exchange(is_ready, false)) throw std::out_of_range("not ready");
        const std::size_t size = text.copy(buffer.data(), text.find('\n') + 1);
        text.remove_prefix(size);
        return size;
      },
      hints);
  Lines entries;
  while (true) {
    std::optional<SudokuEntry> entry;
    try {
      entry = reader.next();
    } catch (const std::out_of_range&) {
      entry = reader.next_in_hand();
      if (!entry && text.empty()) return entries;
      is_ready = !entry;
    }
    if (entry) entries.push_back(entry->error.empty() ? sudoku_line(entry->grid) : entry->error);
  }
}

TEST(SudokuReader, GivesAWholePuzzleWithoutWaitingForTheLineAfterIt) {
  for (const int size : {4, 6, 9, 16, 25}) {
    const std::string cells = cells_of(size);
    for (const std::string& form :
         {cells + "\n", rows(size), "Monday\n" + rows(size, ",", "0"),
          rows(size, ",", "", ",\n") + "\n", framed_sudoku(parse_sudokus(cells).at(0))}) {
      EXPECT_THAT(read_from_open_pipe(form + form), ElementsAre(cells, cells)) << form;
    }
  }
  const std::string could_be_a_row = "1.....2..3.....4";
  EXPECT_THAT(read_from_open_pipe(could_be_a_row + "\n"), ElementsAre());
  EXPECT_THAT(read_from_open_pipe(could_be_a_row + "\n", {sudoku::Box{2, 2}, ""}),
              ElementsAre(could_be_a_row));
}

TEST(SudokuReader, RefusesWhatIsNotLinesOfText) {
  EXPECT_THROW(read(std::string("PK\3\4\0\0", 6)), InputError);
  SudokuReader endless([](std::span<char> buffer) {
    std::fill(buffer.begin(), buffer.end(), '1');
    return buffer.size();
  });
  EXPECT_THROW(endless.next(), InputError);
}

TEST(SudokuWriter, FramesEachBox) {
  EXPECT_EQ(framed_sudoku(parse_sudokus("1.3.....2..3.1.4").at(0)),
            "+-----+-----+\n| 1 . | 3 . |\n| . . | . . |\n"
            "+-----+-----+\n| 2 . | . 3 |\n| . 1 | . 4 |\n+-----+-----+\n");
}

}  // namespace
}  // namespace tessera::formats
