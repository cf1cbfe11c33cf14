#include <algorithm>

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
                       "puzzle\n" + nine};
  for (const std::string& text : texts) {
    EXPECT_THAT(read(text), ElementsAre(nine)) << text;
  }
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
