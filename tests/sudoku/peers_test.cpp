#include <gtest/gtest.h>

#include "tessera/error.hpp"
#include "tessera/sudoku_peers.hpp"

namespace tessera::sudoku {
namespace {

TEST(SudokuPeers, AreTheRowTheColumnAndTheBox) {
  EXPECT_EQ(peers({2, 3})[7], (std::vector{0, 1, 2, 6, 8, 9, 10, 11, 13, 19, 25, 31}));
  EXPECT_EQ(peers({5, 5})[624].size(), 64U);
  EXPECT_EQ(variants::peers(variants::blank_puzzle(12)), peers({3, 4}));
  EXPECT_THROW(peers({1, 9}), InputError);
}

TEST(SudokuPeers, FollowRulesAgainstRepeatsAndNoOthers) {
  using variants::RuleKind;
  variants::Puzzle puzzle = variants::blank_puzzle(4);
  puzzle.rules = {{RuleKind::antiknight},
                  {RuleKind::killer_cage, {{0, 0}, {3, 3}}},
                  {RuleKind::palindrome, {{0, 0}, {1, 1}, {2, 2}}}};
  EXPECT_EQ(variants::peers(puzzle)[0], (std::vector{1, 2, 3, 4, 5, 6, 8, 9, 12, 15}));
  puzzle.regions.pop_back();
  EXPECT_THROW(variants::peers(puzzle), InputError);
}

}  // namespace
}  // namespace tessera::sudoku
