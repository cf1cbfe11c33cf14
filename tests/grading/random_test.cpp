#include <set>

#include <gmock/gmock.h>

#include "formats/tetromino/file.hpp"
#include "grading/random_pieces.hpp"
#include "grading/test_file.hpp"
#include "grading/tiling.hpp"
#include "tessera/error.hpp"

namespace tessera::grading {
namespace {

using square::shape_count;

std::size_t kinds_in(const std::vector<Tetromino>& pieces) {
  const std::vector<int> shapes = square::shapes_of(pieces, square::max_pieces);
  return std::set(shapes.begin(), shapes.end()).size();
}

TEST(RandomPieces, UseSoManyKinds) {
  Random random(1);
  for (int kinds = 1; kinds <= shape_count; ++kinds) {
    EXPECT_EQ(kinds_in(random_pieces(1000, kinds, random)), kinds);
    EXPECT_LE(kinds_in(perfect_pieces(25, kinds, random)), kinds);
  }
  EXPECT_EQ(kinds_in(perfect_pieces(400, shape_count, random)), shape_count);
}

TEST(RandomPieces, ATilingCoversEachCellOnce) {
  Random random(2);
  for (const int side : {2, 4, 6, 10, 30}) {
    for (const int kinds : {1, 3, shape_count}) {
      std::multiset<Cell> covered;
      for (const square::Position& tile : random_tiling(side, kinds, random)) {
        for (const Cell& cell : square::to_placement(0, tile).cells) covered.insert(cell);
      }
      std::multiset<Cell> board;
      for (int at = 0; at < side * side; ++at) board.insert({at / side, at % side});
      EXPECT_EQ(covered, board);
    }
  }
}

TEST(RandomPieces, OnlyASquareNumberFillsASquare) {
  Random random(3);
  EXPECT_THROW(perfect_pieces(8, shape_count, random), InputError);
}

TEST(Faults, EveryRandomFaultIsRefusedByTheForgivingReader) {
  Random random(4);
  std::set<Fault> seen;
  for (int trial = 0; trial < 500; ++trial) {
    const int count = random.between(1, 4);
    const Fault fault = random_fault(count, random);
    const TestFile file = with_fault(random_pieces(count, shape_count, random), fault, random);
    EXPECT_THROW(read_tetrominoes(text_of(file)), InputError) << text_of(file);
    seen.insert(fault);
  }
  EXPECT_EQ(seen.size(), 13);
}

TEST(Faults, TheLastThreeOffendOnlyTheStrictReader) {
  Random random(5);
  for (const Fault fault :
       {Fault::blank_line_first, Fault::blank_line_last, Fault::no_final_newline}) {
    const std::string text = text_of(with_fault({0xCC00, 0xF000}, fault, random));
    EXPECT_EQ(read_tetrominoes(text).size(), 2);
    EXPECT_THROW(formats::read_tetrominoes(text, formats::subject_42.rules), InputError);
  }
}

}  // namespace
}  // namespace tessera::grading
