#include <climits>

#include <gmock/gmock.h>

#include "pack/naive.hpp"
#include "pack/puzzles.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace {

using test::boxed;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const Piece rod = {"I", {{0, 0}, {0, 1}, {0, 2}, {0, 3}}};

template <class Problem>
std::string refusal(const Problem& problem) {
  try {
    return "counted " + count(problem).solutions;
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(WhyNoSolution, TheAreasDiffer) {
  EXPECT_THAT(why_no_solution(boxed("7x9", "pentominoes")),
              ElementsAre("the areas differ: the pieces cover 60 cells, but 63 must be covered"));
  EXPECT_THAT(why_no_solution(boxed("7x8", "pentominoes")), Contains(HasSubstr("room for 56")));
  EXPECT_THAT(why_no_solution(boxed("3x3", "dominoes", "'any'")),
              Contains(HasSubstr("areas differ")));
}

TEST(WhyNoSolution, APieceFitsNowhereBecauseItMayNotTurn) {
  Puzzle puzzle = boxed("4x1", "dominoes");
  puzzle.pieces = {rod};
  puzzle.pieces[0].turn = Turn::fixed;
  EXPECT_THAT(why_no_solution(puzzle), ElementsAre("piece I fits nowhere on the board",
                                                   HasSubstr("and 1 more cannot be covered"),
                                                   HasSubstr("piece I may not turn")));
}

TEST(WhyNoSolution, AColouringForbidsIt) {
  Puzzle mutilated = boxed("64x64", "dominoes", "'any'");
  mutilated.left_empty = {{0, 0}, {63, 63}};
  Puzzle rods = boxed("10x10", "dominoes");
  rods.pieces = {rod};
  rods.pieces[0].max_count = unlimited;
  EXPECT_THAT(why_no_solution(mutilated), ElementsAre(HasSubstr("checkerboard")));
  EXPECT_THAT(why_no_solution(boxed("4x5", "tetrominoes")), ElementsAre(HasSubstr("checkerboard")));
  EXPECT_THAT(why_no_solution(boxed("14x15", "hexominoes")),
              ElementsAre(HasSubstr("checkerboard")));
  EXPECT_THAT(why_no_solution(rods), ElementsAre(HasSubstr("colouring")));
  EXPECT_EQ(count(mutilated).solutions, "0");
}

TEST(WhyNoSolution, IsSilentWhereThereIsOne) {
  EXPECT_THAT(why_no_solution(boxed("6x10", "pentominoes")), ElementsAre());
}

TEST(Refusal, MalformedPuzzles) {
  const auto changed = [](auto change) {
    Puzzle puzzle = boxed("2x4", "dominoes", "'0..2'");
    change(puzzle);
    return refusal(puzzle);
  };
  EXPECT_THAT(changed([](Puzzle& p) { p.board.clear(); }), HasSubstr("no cells"));
  EXPECT_THAT(changed([](Puzzle& p) { p.board[1] = p.board[0]; }), HasSubstr("twice"));
  EXPECT_THAT(changed([](Puzzle& p) { p.board[0].at.row = INT_MIN; }), HasSubstr("coordinate"));
  EXPECT_THAT(changed([](Puzzle& p) { p.pieces[0].min_count = 3; }), HasSubstr("from 3 to 2"));
  EXPECT_THAT(changed([](Puzzle& p) { p.pieces[0].colours = {1}; }), HasSubstr("1 colours"));
  EXPECT_THAT(changed([](Puzzle& p) { p.left_empty = {{5, 5}}; }), HasSubstr("not on the board"));
  EXPECT_THAT(changed([](Puzzle& p) { p.pinned = {{1, {{0, 0}}}}; }), HasSubstr("does not exist"));
  EXPECT_THAT(changed([](Puzzle& p) {
                p.pinned = {{0, {{0, 0}, {1, 1}}}};
              }),
              HasSubstr("cannot lie"));
  EXPECT_THAT(changed([](Puzzle& p) {
                p.pinned.assign(2, {0, {{0, 0}, {0, 1}}});
              }),
              HasSubstr("not free"));
}

TEST(Refusal, PuzzlesPastALimit) {
  Puzzle puzzle = boxed("64x64", "hexominoes");
  puzzle.pieces.resize(256, puzzle.pieces[10]);
  EXPECT_THAT(refusal(puzzle), HasSubstr("too many placements"));
  puzzle.pieces.push_back(rod);
  EXPECT_THAT(refusal(puzzle), HasSubstr("257 kinds"));
  puzzle.board.back().at = {5000, 5000};
  EXPECT_THAT(refusal(puzzle), HasSubstr("spans"));
  puzzle.board.push_back({{64, 0}});
  EXPECT_THAT(refusal(puzzle), HasSubstr("4097 cells"));
}

TEST(Refusal, ExactCovers) {
  EXPECT_THAT(refusal(ExactCover{{"a"}, 2, {}}), HasSubstr("cannot be primary"));
  EXPECT_THAT(refusal(ExactCover{{"a"}, 1, {{1}}}), HasSubstr("does not exist"));
  EXPECT_THAT(refusal(ExactCover{{"a"}, 1, {{0, 0}}}), HasSubstr("twice"));
  EXPECT_THAT(refusal(ExactCover{std::vector<std::string>(32'769), 1, {}}),
              HasSubstr("limit is 32768"));
}

std::string fault_in(const std::vector<Piece>& pieces, const Square& square) {
  const std::string side = std::to_string(square.side);
  Puzzle puzzle = boxed(side + "x" + side, "dominoes", "1", false);
  puzzle.pieces = pieces;
  return test::fault_in(puzzle, square.placements);
}

TEST(SmallestSquareFor, ProvesItsSide) {
  std::vector<Piece> crosses = {{"X", {{0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}}, Turn::flip, 3, 3}};
  for (const auto& [pieces, side] :
       {std::pair(built_in_pieces("pentominoes"), 8), std::pair(crosses, 6)}) {
    const Square square = smallest_square_for(pieces);
    EXPECT_EQ(square.side, side);
    EXPECT_TRUE(square.proven && square.complete);
    EXPECT_EQ(fault_in(pieces, square), "");
  }
}

TEST(SmallestSquareFor, StillPacksWhenCutShort) {
  const std::atomic<bool> stop = true;
  const std::vector<Piece> pieces = built_in_pieces("hexominoes");
  const Square square = smallest_square_for(pieces, {.stop = &stop});
  EXPECT_EQ(square.lower_bound, 15);
  EXPECT_FALSE(square.proven || square.complete);
  EXPECT_EQ(fault_in(pieces, square), "");
}

TEST(SmallestSquareFor, RefusesSolidPiecesAndTooMany) {
  Piece many = rod;
  many.min_count = many.max_count = 1025;
  EXPECT_THROW(smallest_square_for(built_in_pieces("soma")), InputError);
  EXPECT_THROW(smallest_square_for({many}), InputError);
}

}  // namespace
}  // namespace tessera
