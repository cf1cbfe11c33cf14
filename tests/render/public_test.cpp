// The public writers, as a binding would call them.

#include <gmock/gmock.h>

#include "tessera/tessera.hpp"

namespace tessera {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::vector<Tetromino> bars = {0xF000, 0x8888, 0x0F00, 0x4444};

Puzzle two_cells() {
  return read_puzzle("title = '<b>'\nboard = '1x2'\npiece = [{name = 'é', shape = '##'}]");
}

TEST(TurnedSquare, KeepsThePiecesInTheOrderGiven) {
  EXPECT_EQ(smallest_turned_square(bars, Turn::fixed).side, 5);
  const Square square = smallest_turned_square(bars, Turn::rotate);
  EXPECT_EQ(square.side, 4);
  for (int piece = 0; piece < 4; ++piece) EXPECT_EQ(square.placements.at(piece).piece, piece);
  EXPECT_THROW(smallest_turned_square(std::vector<Tetromino>{0xFF00}, Turn::flip), InputError);
  EXPECT_THROW(smallest_turned_square({}, Turn::flip), InputError);
}

TEST(PublicJson, LettersASquareUnlessItsPiecesHaveNames) {
  const Square square{1, 1, true, true, {{0, {{0, 0}}}}};
  EXPECT_EQ(square_json(square),
            R"({"side":1,"proven":true,"lower_bound":1,"complete":true,"rows":["A"],)"
            R"("placements":[{"piece":"A","mark":"A","cells":[[0,0]]}]})");
  const std::vector<Piece> pieces = {{"big dot", {{0, 0}}}};
  EXPECT_THAT(square_json(square, pieces), HasSubstr(R"("piece":"big dot","mark":"big_dot")"));
  EXPECT_EQ(square_text(square, pieces), "big_dot\n");
  EXPECT_THAT(square_svg(square, pieces, "T&"), HasSubstr("T&amp;"));
}

TEST(PublicJson, ListsPackingsAndCovers) {
  const std::string packing = packing_json(two_cells(), {{0, {{0, 0}, {0, 1}}}});
  EXPECT_EQ(packing,
            R"({"rows":["éé"],"placements":[{"piece":"é","mark":"é","cells":[[0,0],[0,1]]}]})");
  const std::string cover = cover_json(read_dlx("a \x80\n\x80\na\n"), {0, 1});
  EXPECT_EQ(cover, R"({"options":[0,1],"items":[["€"],["a"]]})");
  EXPECT_THAT(listing_json("T", std::vector{packing, cover}, false),
              testing::StartsWith("{\"title\":\"T\",\"solutions\":[\n" + packing + ",\n" + cover +
                                  "\n],\"complete\":false"));
  EXPECT_THAT(listing_json("", {}, true, refutation_json({}, {{"why"}})),
              HasSubstr(R"("solutions":[],"complete":true,"reasons":["why"],"notes":[])"));
}

TEST(PublicSvg, NumbersASheetButNotOnePacking) {
  const Solution solution = {{0, {{0, 0}, {0, 1}}}};
  EXPECT_THAT(packing_svg(two_cells(), solution), HasSubstr("&lt;b&gt;"));
  EXPECT_THAT(packing_svg(two_cells(), solution), Not(HasSubstr(">1<")));
  EXPECT_THAT(sheet_svg(two_cells(), std::vector{solution, solution}), HasSubstr(">2<"));
  const sudoku::Grid grid = sudoku::read_grids("1..4.41.2..3.32.").at(0);
  EXPECT_THAT(sudoku_svg(grid, grid), Not(HasSubstr("bold")));
  EXPECT_THAT(sudoku_svg(grid, sudoku::solve(grid).solution), HasSubstr("bold"));
}

TEST(PublicWriters, RefuseAResultOfAnotherPuzzle) {
  for (const int side : {-1, 0, 1, 1 << 20}) {
    const Square square{.side = side, .placements = {{0, {{0, 1}}}}};
    EXPECT_THROW(square_json(square), InputError);
    EXPECT_THROW(square_svg(square, two_cells().pieces), InputError);
  }
  EXPECT_THROW(packing_json(two_cells(), {{1, {{0, 0}}}}), InputError);
  EXPECT_THROW(packing_svg(two_cells(), {{0, {{5, 0}}}}), InputError);
  EXPECT_THROW(cover_json(read_dlx("a\na\n"), {1}), InputError);
  EXPECT_THROW(sheet_svg(two_cells(), {}), InputError);
  EXPECT_THROW(sheet_svg(two_cells(), std::vector<Solution>(5001)), InputError);
  const auto grids = sudoku::read_grids("1..4.41.2..3.32.\n" + std::string(81, '.'));
  EXPECT_THROW(sudoku_svg(grids.at(1), grids.at(0)), InputError);
}

}  // namespace
}  // namespace tessera
