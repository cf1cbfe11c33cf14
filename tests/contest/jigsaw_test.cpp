#include "formats/contest/jigsaw.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "support/program.hpp"
#include "tessera/error.hpp"

namespace tessera::contest {
namespace {

using Grids = std::vector<std::string>;
using testing::ElementsAre;

Grids all_fits(const std::vector<JigsawPiece>& pieces, int rows, int columns) {
  Grids grids;
  EXPECT_TRUE(fit_jigsaw(pieces, rows, columns, [&](const std::string& grid) {
    grids.push_back(grid);
    return true;
  }));
  return grids;
}

/// Tries every offset of every piece on a 3x4 board.
void plain_fits(std::span<const JigsawPiece> pieces, const std::string& grid, Grids& found) {
  if (pieces.empty()) return found.push_back(grid);
  for (int offset = 0; offset < 5 * 6; ++offset) {
    std::string next = grid;
    const auto draw = [&](const Cell& cell) {
      const int row = cell.row + offset / 6 - 2;
      const int column = cell.column + offset % 6 - 2;
      return row >= 0 && row < 3 && column >= 0 && column < 4 &&
             std::exchange(next[5 * row + column], pieces[0].letter) == '.';
    };
    if (std::all_of(pieces[0].cells.begin(), pieces[0].cells.end(), draw)) {
      plain_fits(pieces.subspan(1), next, found);
    }
  }
}

TEST(Jigsaw, TheExampleHas24FitsAndTheContestsIsOne) {
  const Grids grids = all_fits(formats::read_jigsaw(test::contents("examples/jigsaw.txt")), 6, 6);
  EXPECT_EQ(grids.size(), 24);
  EXPECT_THAT(grids, testing::Contains("CC....\nCCBBB.\n.BBB..\nBBBA..\n..AAA.\n.AAAAA\n"));
}

TEST(Jigsaw, ListsWhatPlainBacktrackingDoesInItsOrder) {
  Random random(1);
  int solvable = 0;
  for (int trial = 0; trial < 60; ++trial) {
    std::vector<JigsawPiece> pieces;
    for (const char letter : {'Q', 'B', 'X'}) {
      std::vector<Cell> cells = {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {2, 0}, {2, 1}};
      random.shuffle(cells);
      cells.resize(random.between(1, 4));
      pieces.push_back({letter, cells});
    }
    Grids expected;
    plain_fits(pieces, "....\n....\n....\n", expected);
    EXPECT_EQ(all_fits(pieces, 3, 4), expected) << trial;
    solvable += expected.empty() ? 0 : 1;
  }
  EXPECT_THAT(solvable, testing::AllOf(testing::Gt(10), testing::Lt(60)));
}

TEST(Jigsaw, EqualShapesSwapOnlyUnderDifferentLetters) {
  EXPECT_THAT(all_fits(formats::read_jigsaw("A\n\nB"), 1, 2), ElementsAre("AB\n", "BA\n"));
  EXPECT_THAT(all_fits(formats::read_jigsaw("A\n\nA"), 1, 3),
              ElementsAre("AA.\n", "A.A\n", ".AA\n"));
}

TEST(Jigsaw, NeitherTurnsNorStretchesAPiece) {
  EXPECT_THAT(all_fits(formats::read_jigsaw("AAA"), 3, 2), ElementsAre());
  EXPECT_THAT(all_fits(formats::read_jigsaw("A" + std::string(5000, '.') + "A"), 6, 6),
              ElementsAre());
}

TEST(Jigsaw, SaysWhenItWasCutShort) {
  const std::atomic<bool> stop = true;
  const auto take = [](const std::string&) { return true; };
  EXPECT_FALSE(fit_jigsaw(formats::read_jigsaw("A"), 6, 6, take, {.stop = &stop}));
}

TEST(Jigsaw, RefusesBadPiecesAndBoards) {
  EXPECT_THROW(all_fits({}, 6, 6), InputError);
  EXPECT_THROW(all_fits({{'A', {}}}, 6, 6), InputError);
  EXPECT_THROW(all_fits({{'.', {{0, 0}}}}, 6, 6), InputError);
  EXPECT_THROW(all_fits({{'A', {{0, 0}, {0, 0}}}}, 6, 6), InputError);
  EXPECT_THROW(all_fits({{'A', {{0, 0}}}}, 6, max_jigsaw_side + 1), InputError);
}

}  // namespace
}  // namespace tessera::contest
