#include <atomic>
#include <map>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "pack/evidence_checker.hpp"
#include "pack/naive.hpp"
#include "pack/proofs/obstacles.hpp"
#include "pack/proofs/refute.hpp"
#include "pack/puzzles.hpp"
#include "support/rounds.hpp"

namespace tessera::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using Rule = Evidence::Rule;

Piece brick(Cell box, int min, int max) {
  Piece piece{fmt::format("{}x{}", box.row, box.column), {}, Turn::flip, min, max};
  for (int i = 0; i < box.row * box.column * std::max(1, box.layer); ++i) {
    piece.cells.push_back({i % box.row, i / box.row % box.column, i / box.row / box.column});
  }
  return piece;
}

Piece brick(Cell box, int count) {
  return brick(box, count, count);
}

Piece from_set(const std::string& set, const std::string& name, int min, int max) {
  const std::vector<Piece> pieces = built_in_pieces(set);
  Piece piece = *std::find_if(pieces.begin(), pieces.end(),
                              [&](const Piece& known) { return known.name == name; });
  piece.min_count = min;
  piece.max_count = max;
  return piece;
}

/// Boxes side by side, with a gap between them.
Puzzle rooms(const std::vector<Cell>& boxes, std::vector<Piece> pieces, bool fill) {
  Puzzle puzzle;
  int left = 0;
  for (const Cell box : boxes) {
    for (const Cell cell : brick(box, 1).cells) {
      puzzle.board.push_back({{cell.row, left + cell.column, cell.layer}, !fill});
    }
    left += box.column + 1;
  }
  puzzle.pieces = std::move(pieces);
  return puzzle;
}

const Piece any_dominoes = brick({1, 2}, 0, unlimited);

/// The evidence against a puzzle that the first effort refutes, once it has been checked.
Evidence checked_evidence(const Puzzle& puzzle) {
  const pack::Layout layout = pack::lay_out(puzzle);
  EXPECT_TRUE(pack::is_refuted(layout, pack::first_proof_effort, {}));
  const Evidence evidence = explain_no_solution(puzzle).evidence.value_or(Evidence{});
  EXPECT_EQ(flaw_in(puzzle, evidence), "");
  for (const Evidence::Room& room : evidence.rooms) {
    for (const int weight : room.weights) EXPECT_LE(std::abs(weight), 9);
  }
  return evidence;
}

TEST(Evidence, TwoBigSquaresBothNeedTheCentre) {
  const Puzzle puzzle = rooms({{11, 11}}, {brick({6, 6}, 2), brick({1, 2}, 4)}, false);
  const Evidence evidence = checked_evidence(puzzle);
  EXPECT_EQ(evidence.rooms.at(0).weights.at(60), 1);
  EXPECT_THAT(evidence.argument,
              ElementsAre("The board has 121 cells, whose weights add up to 1.",
                          "Piece 6x6: exactly 2; each takes exactly 1 wherever it lies.",
                          "Piece 1x2: exactly 4; each takes at least 0 wherever it lies.",
                          "Empty cells: any number; each takes at least 0 wherever it lies.",
                          "Together they take at least 2 x 1 = 2, which is more than 1."));
}

TEST(Evidence, TooManySquaresOrRods) {
  checked_evidence(rooms({{15, 15}}, {brick({2, 2}, 50)}, false));
  checked_evidence(rooms({{15, 15}}, {brick({2, 2}, 40), brick({2, 3}, 10)}, false));
  checked_evidence(rooms({{15, 15}}, {brick({1, 6}, 37)}, false));
  checked_evidence(rooms({{5, 5, 5}}, {brick({2, 2, 2}, 9, 12)}, false));
  checked_evidence(rooms({{7, 7}}, {brick({2, 2}, 0, unlimited), brick({3, 3}, 0, 9)}, true));
}

TEST(Evidence, WeightsWhereNoColouringWillDo) {
  for (const Puzzle& puzzle :
       {rooms({{12, 12}}, {brick({6, 6}, 1), brick({7, 7}, 1), brick({1, 2}, 8)}, false),
        rooms({{12, 12}}, {brick({5, 8}, 3), any_dominoes}, true),
        rooms({{5, 5, 5}}, {brick({1, 2, 2}, 31)}, false),
        rooms({{3, 9}}, {from_set("trominoes", "L", 0, unlimited)}, true),
        rooms({{8, 8}}, {from_set("pentominoes", "X", 10, 10)}, false)}) {
    checked_evidence(puzzle);
    EXPECT_THAT(why_no_solution(puzzle), ElementsAre(HasSubstr("weights on the cells")));
  }
}

TEST(Evidence, OneShapeUnderSeveralNamesIsOneShare) {
  const Evidence evidence =
      checked_evidence(rooms({{6, 6}, {6, 6}}, {brick({1, 4}, 9), brick({4, 1}, 8)}, false));
  EXPECT_THAT(evidence.argument.back(),
              HasSubstr("hold at most 8 + 8 = 16 of pieces 1x4 and 4x1, but there must be 17"));
}

TEST(Evidence, ARoomHasTheWrongArea) {
  Puzzle odd_rooms = rooms({{11, 11}, {11, 11}}, {any_dominoes}, true);
  for (BoardCell& cell : odd_rooms.board) cell.at.column += cell.at.column > 11 ? 1 : 0;
  EXPECT_EQ(checked_evidence(odd_rooms).rooms.at(0).rule, Rule::area);
  EXPECT_EQ(explain_no_solution(odd_rooms).cells.size(), 121);

  Puzzle pentominoes = boxed("8x16", "pentominoes", "2");
  for (int row = 0; row < 8; ++row) pentominoes.left_empty.push_back({row, 8});
  EXPECT_THAT(checked_evidence(pentominoes).argument.back(), HasSubstr("makes 64 cells"));
}

TEST(Evidence, IsOfTheColouringThatTheReasonNames) {
  const Puzzle puzzle = rooms({{3, 3}, {3, 3}}, {any_dominoes}, true);
  EXPECT_THAT(why_no_solution(puzzle), ElementsAre(HasSubstr("checkerboard")));
  EXPECT_EQ(checked_evidence(puzzle).rooms.at(0).total, 10);
}

TEST(Evidence, ARoomHasTheWrongColours) {
  const Piece tee = from_set("tetrominoes", "T", 0, unlimited);
  const Evidence evidence = checked_evidence(rooms({{6, 6}, {6, 6}}, {tee}, true));
  EXPECT_EQ(evidence.rooms.at(0).rule, Rule::remainder);
  EXPECT_EQ(evidence.rooms.at(0).cells.size(), 36);
}

TEST(Evidence, RoomsContendForPieces) {
  const Piece tee = from_set("tetrominoes", "T", 0, unlimited);
  const Piece corner = from_set("trominoes", "L", 1, 1);
  const auto verdict = [](const Puzzle& puzzle) {
    return checked_evidence(puzzle).argument.back();
  };
  EXPECT_THAT(
      verdict(rooms({{5, 5}, {5, 5}, {5, 5}, {3, 3}}, {any_dominoes, tee, corner, brick({1, 1}, 1)},
                    true)),
      HasSubstr("need at least 1 + 1 + 1 = 3 of pieces L and 1x1, but there can be only 2"));
  EXPECT_THAT(verdict(rooms({{6, 6}, {6, 6}, {6, 6}},
                            {brick({1, 4}, 0, unlimited), brick({2, 2}, 0, 2)}, true)),
              HasSubstr("need at least 1 + 1 + 1 = 3 of piece 2x2"));
  EXPECT_THAT(verdict(rooms({{3, 6}, {3, 6}, {4, 7}}, boxed("1x1", "pentominoes").pieces, false)),
              HasSubstr("hold at most 3 + 3 + 5 = 11 of pieces F, I, L"));
}

TEST(Evidence, TheCheckerRejectsWhatIsAltered) {
  const Puzzle puzzle = rooms({{5, 5}}, {brick({2, 2}, 5)}, false);
  const Evidence evidence = checked_evidence(puzzle);
  EXPECT_NE(flaw_in(rooms({{5, 5}}, {brick({2, 2}, 4)}, false), evidence), "");
  EXPECT_NE(flaw_in(rooms({{5, 6}}, {brick({2, 2}, 5)}, false), evidence), "");
  Evidence moved = evidence;
  std::swap(moved.rooms[0].weights[0], moved.rooms[0].weights[6]);
  EXPECT_EQ(flaw_in(puzzle, moved), "a piece takes more or less");
}

/// Two to four small rooms, or the shared random board.
Puzzle random_rooms(Random& random) {
  Puzzle puzzle = random_puzzle(random);
  if (random.below(2) == 0) return puzzle;
  std::vector<Cell> boxes(random.between(2, 4));
  for (Cell& box : boxes) box = {random.between(1, 3), random.between(2, 3)};
  const bool fill = random.below(2) == 0;
  for (Piece& piece : puzzle.pieces) {
    piece.colours.clear();
    if (!fill) piece.min_count = std::min(piece.max_count, random.between(0, 5));
  }
  return rooms(boxes, puzzle.pieces, fill);
}

class RandomEvidence : public testing::TestWithParam<int> {};

TEST_P(RandomEvidence, HoldsAndIsThereForEveryColouring) {
  Random random(GetParam());
  std::map<Rule, int> rules;
  int contests = 0;
  for (int round = 0; round < 400; ++round) {
    const Puzzle puzzle =
        round < 300 ? random_rooms(random) : puzzle_of_seed(100 * GetParam() + round, 0);
    const pack::Layout layout = pack::lay_out(puzzle);
    const Refutation refutation = explain_no_solution(puzzle);
    if (!layout.areas_agree || !pack::uncoverable_cells(layout).empty()) continue;
    if (pack::is_refuted(layout, pack::max_proof_effort, {})) {
      ASSERT_THAT(refutation.reasons, Not(ElementsAre()));
      ASSERT_THAT(naive_solutions(puzzle, 5000).value_or(std::set<Packing>{}), ElementsAre());
    }
    if (!refutation.evidence) {
      ASSERT_THAT(pack::obstacles(puzzle, layout), ElementsAre()) << round;
      continue;
    }
    ASSERT_EQ(flaw_in(puzzle, *refutation.evidence), "")
        << round << '\n'
        << evidence_text(puzzle, *refutation.evidence);
    ++rules[refutation.evidence->rooms[0].rule];
    contests += refutation.evidence->contest ? 1 : 0;
  }
  EXPECT_GE(rules.size(), 3);
  EXPECT_GT(contests, 0);
}

TEST_P(RandomEvidence, NeverRefutesPartOfASolution) {
  Random random(GetParam());
  int tried = 0;
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = random_rooms(random);
    const pack::Layout layout = pack::lay_out(puzzle);
    for (Solution solution : solutions_of(puzzle, Symmetry::none, {}, 2)) {
      std::vector<pack::Row> placed;
      for (pack::Row row = 0; row < layout.first_row[layout.hole_kind()]; ++row) {
        std::ptrdiff_t found = 0;
        for (const Placement& placement : pack::solution_of(layout, {&row, 1})) {
          const auto& pins = layout.pinned;
          if (std::count(pins.begin(), pins.end(), placement) > 0) continue;
          found += std::erase(solution, placement);
        }
        if (found > 0 && random.below(2) == 0) placed.push_back(row);
      }
      ASSERT_FALSE(pack::is_refuted(layout, pack::first_proof_effort, {}, placed)) << round;
      ++tried;
    }
  }
  EXPECT_GT(tried, 30);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEvidence, testing::Range(1, 1 + rounds(4)));

TEST(IsRefuted, WhenLargePiecesFitOnlyInFractions) {
  Piece frame = brick({5, 6}, 3);
  std::erase_if(frame.cells, [](Cell cell) { return cell.row % 4 != 0 && cell.column % 5 != 0; });
  const Puzzle puzzle = rooms({{13, 9}}, {frame, brick({1, 2}, 4)}, false);
  EXPECT_TRUE(pack::is_refuted(pack::lay_out(puzzle), pack::first_proof_effort, {}));
  EXPECT_THAT(why_no_solution(puzzle), ElementsAre(HasSubstr("no way to place all of piece 5x6")));
  frame.min_count = 2;
  EXPECT_THAT(why_no_solution(rooms({{13, 9}}, {frame}, false)), ElementsAre());
}

TEST(IsRefuted, ExactlyWhenAFewLargePiecesDoNotFit) {
  Random random(9);
  int refusals = 0;
  for (int round = 0; round < 30; ++round) {
    std::vector<Piece> pieces = {brick({3, 3}, 2), brick({3, 3}, 2)};
    for (Piece& piece : pieces) {
      random.shuffle(piece.cells);
      piece.cells.resize(random.between(5, 6));
    }
    const Puzzle puzzle = rooms({{5, 5}}, pieces, false);
    const pack::Layout layout = pack::lay_out(puzzle);
    const bool refuted = pack::is_refuted(layout, pack::first_proof_effort, {});
    ASSERT_EQ(refuted, solutions_of(puzzle, Symmetry::none, {}, 1).empty()) << round;
    refusals += refuted ? 1 : 0;
  }
  EXPECT_GT(refusals, 2);
  EXPECT_LT(refusals, 28);
}

TEST(IsRefuted, OnceAPlacementSplitsTheBoard) {
  const pack::Layout layout =
      pack::lay_out(rooms({{3, 5}}, {brick({3, 1}, 1), any_dominoes}, true));
  std::vector<int> columns;
  for (pack::Row row = 0; row < layout.first_row[1]; ++row) {
    const std::vector<Cell> cells = pack::solution_of(layout, {&row, 1})[0].cells;
    const bool upright = cells[0].column == cells[2].column;
    if (upright && pack::is_refuted(layout, pack::first_proof_effort, {}, {&row, 1})) {
      columns.push_back(cells[0].column);
    }
  }
  EXPECT_THAT(columns, ElementsAre(1, 3));
}

TEST(IsRefuted, GivesUpWithoutEffortOrWhenStopped) {
  const Puzzle puzzle = rooms({{40, 40}}, {from_set("pentominoes", "X", 305, 305)}, false);
  const std::atomic<bool> stop = true;
  EXPECT_FALSE(pack::is_refuted(pack::lay_out(puzzle), 1000, {}));
  EXPECT_FALSE(pack::is_refuted(pack::lay_out(puzzle), pack::max_proof_effort, {&stop}));
  EXPECT_FALSE(explain_no_solution(puzzle, {&stop}).complete);
}

TEST(ExplainNoSolution, MentionsFillOnlyWhereItWouldHelp) {
  const auto hint = Contains(HasSubstr("fill = false"));
  EXPECT_THAT(explain_no_solution(boxed("7x9", "pentominoes")).notes, hint);
  EXPECT_THAT(explain_no_solution(boxed("3x3", "dominoes", "'any'")).notes, hint);
  EXPECT_THAT(explain_no_solution(boxed("7x8", "pentominoes")).notes, Not(hint));
}

TEST(ExplainNoSolution, SaysThatTheSearchWasExhaustive) {
  Puzzle puzzle = boxed("6x10", "pentominoes");
  for (Piece& piece : puzzle.pieces) piece.turn = Turn::fixed;
  EXPECT_THAT(explain_no_solution(puzzle).notes, ElementsAre(HasSubstr("exhaustive")));
  EXPECT_THAT(explain_no_solution(boxed("4x5", "tetrominoes")).notes, ElementsAre());
}

TEST(WhyNoCover, NamesAnItemThatNoOptionHas) {
  EXPECT_THAT(why_no_cover(read_dlx("a b c\na b\nb c")), ElementsAre());
  EXPECT_THAT(why_no_cover(read_dlx("a b\na")), ElementsAre("no option has the item 'b'"));
}

TEST(ExplainNoSolution, GivesTheCellsThatCannotBeCovered) {
  const Puzzle puzzle = rooms({{2, 2}, {1, 1}, {1, 1}}, {any_dominoes}, true);
  EXPECT_THAT(explain_no_solution(puzzle).cells, ElementsAre(Cell{0, 3}, Cell{0, 5}));
}

}  // namespace
}  // namespace tessera::test
