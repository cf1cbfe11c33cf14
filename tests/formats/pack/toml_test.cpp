#include <fmt/core.h>
#include <gmock/gmock.h>

#include "formats/pack/refusal.hpp"
#include "support/program.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string example = R"(version = 1
title = "Example"
board = """
?##
#.#
"""
labels = """
a b .
d   f
"""
max_holes = 1

[defaults]
turn = "fixed"
count = "any"

[[piece]]
name = "V"
turn = "rotate"
count = "0..2"
shape = """
...
.##
.#.
"""

[[piece]]
shape = "#.#"
)";

std::string refusal_of(const std::string& text) {
  return refusal([&] { read_puzzle(text); });
}

std::string with_line_ends(const std::string& text, const std::string& end) {
  std::string changed;
  for (const char c : text) changed += c == '\n' ? end : std::string(1, c);
  return changed;
}

TEST(PuzzleFile, ReadsEveryKey) {
  const Puzzle puzzle = read_puzzle(example);
  EXPECT_EQ(puzzle.title, "Example");
  EXPECT_EQ(puzzle.max_holes, 1);
  ASSERT_EQ(puzzle.board.size(), 5);
  EXPECT_TRUE(puzzle.board[0].optional);
  EXPECT_FALSE(puzzle.board[1].optional);
  EXPECT_EQ(puzzle.board[2].label, "");
  EXPECT_EQ(puzzle.board[4].at, (Cell{1, 2}));
  EXPECT_EQ(puzzle.board[4].label, "f");

  ASSERT_EQ(puzzle.pieces.size(), 2);
  const Piece& own = puzzle.pieces[0];
  EXPECT_THAT(own.cells, ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{1, 0}));
  EXPECT_EQ(std::tuple(own.name, own.turn, own.min_count, own.max_count),
            std::tuple("V", Turn::rotate, 0, 2));
  const Piece& plain = puzzle.pieces[1];
  EXPECT_EQ(std::tuple(plain.name, plain.turn, plain.min_count, plain.max_count),
            std::tuple("A", Turn::fixed, 0, unlimited));
}

TEST(PuzzleFile, PicksBuiltInPiecesByName) {
  const auto picked = [](const std::string& names) {
    std::string summary;
    for (const Piece& piece : read_puzzle("pieces = " + names).pieces) {
      summary += fmt::format("{}:{}x{} ", piece.name, piece.cells.size(), piece.min_count);
    }
    return summary;
  };
  EXPECT_EQ(picked("['F', 'i', 'L']"), "F:5x1 I:5x1 L:5x1 ");
  EXPECT_EQ(picked("'tetrominoes:T'"), "T:4x1 ");
  EXPECT_EQ(picked("['L', 'tetrominoes:L', 'trominoes']"), "L:5x1 L':4x1 I:3x1 L'':3x1 ");
  EXPECT_EQ(picked("['T', 'tetrominoes:T', 'T', 'tetrominoes:t']"), "T:5x2 T':4x2 ");
  EXPECT_EQ(picked("['one-sided-pentominoes:f', 'one-sided-pentominoes:F']"), "f:5x1 F:5x1 ");
  const Puzzle many = read_puzzle("pieces = ['I', 'I']\n[defaults]\ncount = 'any'");
  EXPECT_EQ(many.pieces.at(0).max_count, unlimited);
}

TEST(PuzzleFile, ASizeIsRowsColumnsLayers) {
  const Puzzle puzzle = read_puzzle("board = '2 x 3 × 4'\nfill = false\npieces = 'soma'");
  EXPECT_EQ(puzzle.board.size(), 24);
  EXPECT_EQ(puzzle.board.back().at, (Cell{1, 2, 3}));
  EXPECT_TRUE(puzzle.board.back().optional);
}

TEST(PuzzleFile, ABlankLineStartsALayer) {
  const Puzzle puzzle = read_puzzle("board = '''\n\n##\n \n.#\n\n'''\npieces = 'dominoes'");
  ASSERT_EQ(puzzle.board.size(), 3);
  EXPECT_EQ(puzzle.board.back().at, (Cell{0, 1, 1}));
}

TEST(PuzzleFile, LabelsMayHaveDotsOffTheBoard) {
  const Puzzle puzzle = read_puzzle("board = '.#.#'\nlabels = '. a . b'\npieces = 'dominoes'");
  EXPECT_EQ(puzzle.board[0].label, "a");
  EXPECT_EQ(puzzle.board[1].label, "b");
}

TEST(PuzzleFile, LabelsMayBeInAnyScript) {
  const Puzzle puzzle =
      read_puzzle("board = '1x2'\npieces = 'dominoes'\nlabels = \"\"\"\\\nмай März\n\"\"\"");
  EXPECT_EQ(puzzle.board[0].label + puzzle.board[1].label, "майMärz");
}

TEST(PuzzleFile, AUsersNameWinsOverABuiltInOne) {
  const Puzzle puzzle = read_puzzle("pieces = 'trominoes'\n[[piece]]\nname = 'I'\nshape = '#'");
  EXPECT_EQ(puzzle.pieces[0].name + puzzle.pieces[1].name + puzzle.pieces[2].name, "ALI");
}

TEST(PuzzleFile, ReadsAsEditorsSave) {
  std::string utf16 = "\xFF\xFE";
  for (const char c : with_line_ends(example, "\r\n")) utf16 += {c, '\0'};
  for (const std::string& text :
       {with_line_ends(example, "\r\n"), with_line_ends(example, "\r"),
        with_line_ends(example, " \t\n    "), "\xEF\xBB\xBF" + example, utf16}) {
    EXPECT_EQ(to_toml(read_puzzle(text)), to_toml(read_puzzle(example)));
  }
}

TEST(PuzzleFile, NamesTheLineAndCauseOfAFault) {
  const std::pair<std::string, std::string> cases[] = {
      {"title = 'x'\nzebra = 1\napple = 2", "2: unknown key 'zebra'"},
      {"[[piece]]\nshape = '#'\nboard = '2x2'",
       "3: unknown key 'board' in [[piece]]; put it above"},
      {"\n[defaults]\nname = 'x'", "3: unknown key 'name' in [defaults]"},
      {"shiny = 1\nversion = 2", "2: the file is of version 2"},
      {"\nboard = 6", "2: board must be text"},
      {"\nboard = '6x'", "2: '6x' is not a size"},
      {"board = '0x3'", "1: '0x3' is not a size"},
      {"board = '...'", "1: the board has no cells"},
      {"\nboard = \"\"\"\n##\n\n#x\n##\n\"\"\"", "5: 'x' has no meaning in a board"},
      {"board = '''##\n#x\n##'''", "2: 'x' has no meaning"},
      {"board = \"##\\n#x\"\n", "1: 'x' has no meaning"},
      {"board = '''\n##\n #\n'''", "3: ' ' has no meaning"},
      {"board = '1x2'\nlabels = '''\na b c\n'''", "3: this row has 3 labels for 2 board cells"},
      {"board = '2x2'\nlabels = 'a b'", "2: the labels have no row for the board's cell 1,0"},
      {"fill = 'no'", "1: fill must be true or false"},
      {"max_holes = -1", "1: max_holes must be a whole number"},
      {"\npieces = 'heptominoes'", "2: 'heptominoes' is not a built-in set"},
      {"pieces = ['F',\n'O']", "2: 'O' is not a piece of the set pentominoes; those are F I L"},
      {"pieces = ['soma:X']", "1: 'X' is not a piece of the set soma"},
      {"pieces = ['F',\n5]", "2: pieces must name built-in sets or pieces"},
      {"pieces = []", "0: the puzzle has no pieces"},
      {"board = '4x7'\npieces = 'soma'", "2: piece 'A' has several layers, but the board is flat"},
      {"[piece]\nshape = '#'", "1: start each piece with a line [[piece]]"},
      {"\n[[piece]]\nname = 'A'", "2: this piece has no shape"},
      {"[[piece]]\nshape = '?'", "2: '?' has no meaning in a shape"},
      {"[[piece]]\nshape = '#'\nturn = 'spin'", "3: turn must be fixed, rotate or flip"},
      {"[[piece]]\nshape = '#'\ncount = 1.5", "3: count must be a whole number"},
      {"[[piece]]\nshape = '#'\ncount = 4294967297", "3: count must be a whole number"},
      {"[[piece]]\nshape = '#'\ncount = '3..1'", "3: the count '3..1' runs backwards"},
      {"piece = [{name = 'A', shape = '#'},\n{name = 'A', shape = '#'}]", "2: a second piece"},
      {"title = 'x'\nboard = 6x10", "2: not valid TOML"},
      {"\nmême = 1", "2: not valid TOML"},
      {"[[\n", "1: not valid TOML"},
      {"board = '2x2'", "0: the puzzle has no pieces"},
  };
  for (const auto& [text, expected] : cases) EXPECT_THAT(refusal_of(text), StartsWith(expected));
}

TEST(PuzzleFile, RefusesWhatIsPastALimit) {
  std::string pieces;
  for (int i = 0; i < 256; ++i) pieces += "[[piece]]\nshape = '#'\n";
  EXPECT_EQ(refusal_of("board = '64x64'\n" + pieces), "accepted");
  EXPECT_THAT(refusal_of(pieces + "[[piece]]\nshape = '#'"), HasSubstr("limit of 256 kinds"));
  EXPECT_THAT(refusal_of("board = '1x4097'"), HasSubstr("limit of 4096 cells"));
  EXPECT_THAT(refusal_of("board = '2000000000x2000000000x2000000000'"), HasSubstr("limit of 4096"));
  EXPECT_THAT(refusal_of(std::string((2 << 20) + 1, '\n')), HasSubstr("limit of 2 MiB"));

  std::string deep_key;
  for (int i = 0; i < 200'000; ++i) deep_key += "a.";
  for (const char* before : {"", "# it's\n", "b = '\\'\n", "b = \"\"\"\\\"\"\"\"\"\n'c'."}) {
    EXPECT_THAT(refusal_of(before + deep_key + "a = 1"), HasSubstr("dotted words")) << before;
  }
}

TEST(PuzzleFile, DotsInDrawingsAreNotDottedKeys) {
  std::string shape;
  for (int row = 0; row < 50; ++row) shape += "\\n.#";
  std::string file = "board = '50x1'\n";
  for (int piece = 0; piece < 256; ++piece) file += "[[piece]]\nshape = \"" + shape + "\"\n";
  EXPECT_EQ(read_puzzle(file).pieces.size(), 256);
}

TEST(PuzzleFile, WritesEveryKey) {
  EXPECT_EQ(to_toml(read_puzzle(example)), R"(version = 1
title = "Example"
board = """
?##
#.#
"""
labels = """
 a  b  .
 d  .  f
"""
max_holes = 1

[[piece]]
name = "V"
turn = "rotate"
count = "0..2"
shape = """
##
#.
"""

[[piece]]
name = "A"
turn = "fixed"
count = "any"
shape = """
#.#
"""
)");
}

TEST(PuzzleFile, AnyTextSurvivesWriting) {
  const std::string text = "\"\"\"\\ \n\x7F é";
  Puzzle puzzle = read_puzzle(example);
  puzzle.title = puzzle.pieces[0].name = text;
  puzzle.board[0].label = "\"\"\"\\";
  puzzle.pieces[1].min_count = 2;
  const Puzzle again = read_puzzle(to_toml(puzzle));
  EXPECT_EQ(again.title, text);
  EXPECT_EQ(again.pieces[0].name, text);
  EXPECT_EQ(again.board[0].label, "\"\"\"\\");
  EXPECT_EQ(std::pair(again.pieces[1].min_count, again.pieces[1].max_count),
            std::pair(2, unlimited));

  puzzle.board[0].colour = 1;
  EXPECT_THROW(to_toml(puzzle), InputError);
}

TEST(PuzzleFile, EveryExampleReadsAndWritesBack) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator("examples")) {
    if (entry.path().extension() != ".toml") continue;
    const std::string written = to_toml(read_puzzle(contents(entry.path())));
    EXPECT_EQ(to_toml(read_puzzle(written)), written) << entry.path();
    ++files;
  }
  EXPECT_GT(files, 10);
}

}  // namespace
}  // namespace tessera::test
