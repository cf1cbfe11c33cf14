#include <gtest/gtest.h>

#include "pack/model/condense.hpp"
#include "pack/puzzles.hpp"

namespace tessera {
namespace {

using test::boxed;
using test::example;

std::string total(const Puzzle& puzzle, Symmetry symmetry = Symmetry::none) {
  const Count found = count(puzzle, symmetry, {.threads = 2});
  return found.complete ? found.solutions : "incomplete";
}

std::string distinct(const Puzzle& puzzle) {
  return total(puzzle, Symmetry::all);
}

TEST(Published, Pentominoes) {
  EXPECT_EQ(total(example("pentominoes-6x10")), "9356");
  EXPECT_EQ(distinct(example("pentominoes-6x10")), "2339");
  EXPECT_EQ(distinct(example("pentominoes-5x12")), "1010");
  EXPECT_EQ(distinct(example("pentominoes-4x15")), "368");
  EXPECT_EQ(distinct(example("pentominoes-3x20")), "2");
  EXPECT_EQ(total(example("pentominoes-8x8")), "520");
  EXPECT_EQ(distinct(example("pentominoes-8x8")), "65");
  EXPECT_EQ(distinct(example("pentominoes-2x3x10")), "12");
}

TEST(Published, MirrorImagesMergeWherePiecesComeInPairs) {
  EXPECT_EQ(total(example("soma")), "11520");
  EXPECT_EQ(distinct(example("soma")), "240");
  EXPECT_EQ(total(example("soma"), Symmetry::rotations), "480");
  EXPECT_EQ(distinct(example("tetracubes-2x2x8")), "112");
  EXPECT_EQ(total(example("tetracubes-2x2x8"), Symmetry::rotations), "224");
}

TEST(Published, Kanoodle) {
  EXPECT_EQ(distinct(example("kanoodle")), "92755");
}

TEST(Published, PyramidsOfBalls) {
  EXPECT_EQ(distinct(example("kanoodle-pyramid")), "306");
}

TEST(Published, HexiamondsAndTetrahexes) {
  EXPECT_EQ(distinct(example("hexiamonds-6x6")), "156");
  EXPECT_EQ(distinct(read_puzzle("grid = 'triangle'\nboard = '4x9'\npieces = 'hexiamonds'")), "74");
  EXPECT_EQ(total(read_puzzle("grid = 'triangle'\nboard = '3x12'\npieces = 'hexiamonds'")), "0");
  EXPECT_EQ(distinct(example("tetrahexes-4x7")), "9");
  EXPECT_EQ(total(read_puzzle("grid = 'hex'\nboard = 'triangle 7'\npieces = 'tetrahexes'")), "0");
}

TEST(Published, HexagonsDrawnAsTrianglesAreSearchedAsHexagons) {
  const Puzzle hexagons =
      read_puzzle("grid = 'hex'\nboard = 'hexagon 4'\npieces = ['trihexes', 'tetrahexes']");
  Puzzle puzzle;
  puzzle.grid = GridKind::triangle;
  for (const BoardCell& hexagon : hexagons.board) {
    for (const Cell cell : geometry::triangles_of(hexagon.at)) puzzle.board.push_back({cell});
  }
  for (const Piece& piece : hexagons.pieces) {
    std::vector<Cell>& cells = puzzle.pieces.emplace_back().cells;
    for (const Cell hexagon : piece.cells)
      std::ranges::copy(geometry::triangles_of(hexagon), std::back_inserter(cells));
  }
  pack::Layout layout = pack::lay_out(puzzle);
  pack::condense(layout, {});
  ASSERT_TRUE(layout.cover.condensed);
  EXPECT_EQ(layout.cover.condensed->cells, 37 + 1);
  EXPECT_EQ(distinct(hexagons), "12290");
  EXPECT_EQ(distinct(puzzle), "12290");
}

TEST(Published, RhombiInAHexagonArePlanePartitions) {
  // MacMahon's formula for a box of 6x6x6.
  EXPECT_EQ(total(read_puzzle(
                "grid = 'triangle'\nboard = 'hexagon 6'\npiece = [{shape = '^v', count = 'any'}]")),
            "1478619421136");
}

TEST(Published, CalendarOnTheFirstOfMay) {
  Puzzle calendar = example("calendar");
  calendar.left_empty = {find_cell(calendar, "May"), find_cell(calendar, "1")};
  EXPECT_EQ(total(calendar), "57");
}

TEST(Published, TilingsByAnyNumberOfPieces) {
  EXPECT_EQ(total(boxed("8x8", "dominoes", "'any'")), "12988816");
  EXPECT_EQ(total(boxed("10x10", "dominoes", "'any'")), "258584046368");
  EXPECT_EQ(total(boxed("6x6", "trominoes", "'any'")), "80092");
  EXPECT_EQ(total(boxed("6x6", "tetrominoes", "'any'")), "178939");
  EXPECT_EQ(total(boxed("8x8", "tetrominoes", "'any'")), "19077209438");
  EXPECT_EQ(total(boxed("5x5", "pentominoes", "'any'")), "4006");
  EXPECT_EQ(total(boxed("6x10", "pentominoes", "'any'")), "7845888732");
}

TEST(Published, DominoesOnAStripGiveFibonacciNumbersOfAnySize) {
  EXPECT_EQ(total(boxed("2x299", "dominoes", "'any'")),
            "222232244629420445529739893461909967206666939096499764990979600");
}

}  // namespace
}  // namespace tessera
