#include <gtest/gtest.h>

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
