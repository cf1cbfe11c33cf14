#include "grading/check.hpp"

#include <gmock/gmock.h>

#include "grading/tiling.hpp"
#include "tessera/error.hpp"

namespace tessera::grading {
namespace {

using Kind = Finding::Kind;
using Pieces = std::vector<Tetromino>;
using testing::HasSubstr;

const Pieces bar_and_block = {0x8888, 0x0033};
/// Their area allows 4x4, but they need 5x5.
const Pieces crossed_bars = {0xF000, 0x8888};

/// "LINE: sentence".
std::string flaw(const Pieces& pieces, std::string_view answer) {
  const Finding finding = check_answer(pieces, answer, false);
  EXPECT_EQ(finding.kind, Kind::invalid) << answer;
  return std::to_string(finding.line) + ": " + finding.sentence;
}

TEST(Check, AcceptsAnySmallestSquareHoweverItWasSaved) {
  for (const char* answer : {"ABB.\nABB.\nA...\nA...\n", "...A\nBB.A\nBB.A\n...A",
                             "\uFEFF \r\nABB. \r\nABB.\r\nA...\t\r\nA...\r\n\r\n"}) {
    EXPECT_EQ(check_answer(bar_and_block, answer, false).kind, Kind::right) << answer;
  }
  EXPECT_EQ(check_answer(crossed_bars, "AAAAB\n....B\n....B\n....B\n.....\n", true).kind,
            Kind::right);
}

TEST(Check, SaysWhatIsWrongAndWhere) {
  EXPECT_EQ(flaw(bar_and_block, " \n"), "0: the answer is empty");
  EXPECT_EQ(flaw(bar_and_block, "\nABB.\nABB\nA...\nA..."),
            "3: the answer is not a square: it is 4 high, but row 2 is 3 wide");
  EXPECT_EQ(flaw(bar_and_block, "ABB.\nABB.\nA.C.\nA..."),
            "3: 'C' in column 3 names no piece; the last piece is B");
  EXPECT_EQ(flaw(bar_and_block, "A...\nA...\nA...\nA..."), "0: piece B is missing");
  EXPECT_EQ(flaw(bar_and_block, "A...\nABB.\nABBB\nA..."),
            "2: piece B, from row 2, column 2, has 5 cells, not 4");
  EXPECT_THAT(flaw(bar_and_block, "ABB.\nA...\nABB.\nA..."), HasSubstr("is not in one part"));
  EXPECT_THAT(flaw(bar_and_block, "BAA.\nBAA.\nB...\nB..."), HasSubstr("has another shape"));
  EXPECT_THAT(flaw(bar_and_block, "AAAA\nBB..\nBB..\n...."), HasSubstr("is turned"));
  EXPECT_THAT(flaw({0x6C00}, "AA.\n.AA\n..."), HasSubstr("is mirrored"));
}

TEST(Check, FindsASmallerSquare) {
  const Finding finding = check_answer(bar_and_block, "A..BB\nA..BB\nA....\nA....\n.....", false);
  EXPECT_EQ(finding.kind, Kind::not_smallest);
  EXPECT_EQ(finding.sentence, "the square is 5x5, but the pieces fit in 4x4");
}

TEST(Check, NamesTheFirstPieceOutOfCanonicalOrder) {
  const Finding finding = check_answer(bar_and_block, "A...\nABB.\nABB.\nA...", true);
  EXPECT_EQ(finding.kind, Kind::not_canonical);
  EXPECT_EQ(finding.line, 2);
  EXPECT_THAT(finding.sentence, HasSubstr("piece B starts at row 2, column 2"));
}

struct Tiled {
  Pieces pieces;
  Square square;
};

Tiled tiled(int side) {
  Random random(1);
  Tiled result;
  result.square.side = side;
  for (const square::Position& tile : random_tiling(side, square::shape_count, random)) {
    result.square.placements.push_back(
        square::to_placement(static_cast<int>(result.pieces.size()), tile));
    result.pieces.push_back(square::shapes[tile.shape].block);
  }
  return result;
}

TEST(Check, AreaAloneProvesTenThousandNumberedPiecesRightOrWrong) {
  const std::atomic<bool> stop = true;
  auto [pieces, square] = tiled(200);
  EXPECT_EQ(check_answer(pieces, to_text(square), false, {.stop = &stop}).kind, Kind::right);
  EXPECT_THROW(check_answer(pieces, to_text(square), true), InputError);
  ++square.side;
  EXPECT_EQ(check_answer(pieces, to_text(square), false, {.stop = &stop}).kind, Kind::not_smallest);
}

TEST(Check, WithoutAProofItIsUndecided) {
  // A row of blocks under a 60x60 tiling leaves just one cell of 61x61 spare.
  const std::atomic<bool> stop = true;
  auto [pieces, square] = tiled(60);
  square.side = 62;
  for (int column = 0; column < 60; column += 2) {
    square.placements.push_back(
        square::to_placement(static_cast<int>(pieces.size()), {2, 60, column}));
    pieces.push_back(0xCC00);
  }
  EXPECT_EQ(check_answer(pieces, to_text(square), false, {.stop = &stop}).kind, Kind::undecided);
}

}  // namespace
}  // namespace tessera::grading
