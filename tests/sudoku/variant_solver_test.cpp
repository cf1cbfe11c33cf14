#include <algorithm>
#include <atomic>
#include <set>

#include <gmock/gmock.h>

#include "sudoku/variant_checker.hpp"
#include "sudoku/variants/search/chooser.hpp"
#include "sudoku/variants/search/sweep.hpp"
#include "sudoku/variants/solver.hpp"
#include "support/variant_samples.hpp"

namespace tessera::sudoku::variants {
namespace {

std::vector<Digits> listed_variant_solutions(const Puzzle& puzzle, std::uint64_t limit = 100'000) {
  std::vector<Digits> solutions;
  list_solutions(puzzle, limit, [&](const Digits& digits) { solutions.push_back(digits); });
  return solutions;
}

/// Adds a rule of this kind that the grid keeps, if a few tries find one.
void add_kept_rule(Puzzle& puzzle, RuleKind kind, const Digits& grid, Random& random) {
  for (int trial = 0; trial < (kind < RuleKind::odd ? 1 : 40); ++trial) {
    const std::size_t before = puzzle.rules.size();
    test::add_random_rule(puzzle, kind, grid, random);
    if (puzzle.rules.size() > before && test::keeps_rule(puzzle, puzzle.rules.back(), grid)) return;
    puzzle.rules.resize(before);
  }
}

/// Blanks that the houses alone leave open in some ways, but not in very many.
void open_up(Puzzle& puzzle, Random& random) {
  const int size = puzzle.size;
  const int blanked = size == 4 ? 4 : size <= 7 ? 3 : 2;
  const int lowest = random.between(1, size - blanked + 1);
  for (std::uint8_t& digit : puzzle.cells) {
    if ((digit >= lowest && digit < lowest + blanked) || random.below(size * 2) == 0) digit = 0;
  }
}

void expect_naive_solutions(const Puzzle& puzzle) {
  const std::vector<Digits> expected = test::naive_variant_solutions(puzzle);
  std::vector<Digits> found = listed_variant_solutions(puzzle);
  std::sort(found.begin(), found.end());
  EXPECT_EQ(found, expected);
  EXPECT_EQ(count(puzzle, 100'000).solutions, expected.size());
}

class VariantRule : public testing::TestWithParam<int> {
 protected:
  const RuleKind kind_ = static_cast<RuleKind>(GetParam());
  Random random_{static_cast<std::uint64_t>(GetParam())};
};

TEST_P(VariantRule, LeavesTheSolutionsOfANaiveSearchOnEverySize) {
  for (const int size : {4, 4, 4, 4, 5, 5, 6, 6, 6, 7, 8, 9, 9, 10, 11, 12, 13, 14, 15, 16}) {
    SCOPED_TRACE(size);
    Puzzle puzzle = test::random_full_variant(size, random_);
    const Digits grid = puzzle.cells;
    add_kept_rule(puzzle, kind_, grid, random_);
    if (puzzle.rules.empty() || random_.below(3) == 0) {
      test::add_random_rule(puzzle, kind_, grid, random_);
    }
    open_up(puzzle, random_);
    expect_naive_solutions(puzzle);
  }
}

TEST_P(VariantRule, JudgesAFullGridAsTheCheckerDoes) {
  for (int trial = 0; trial < 65; ++trial) {
    Puzzle puzzle = test::random_full_variant(4 + trial % 13, random_);
    const Digits other = test::random_full_variant(puzzle.size, random_).cells;
    if (trial % 2 == 0) add_kept_rule(puzzle, kind_, puzzle.cells, random_);
    if (puzzle.rules.empty()) test::add_random_rule(puzzle, kind_, other, random_);
    const bool holds = test::keeps_rules(puzzle, puzzle.cells);
    EXPECT_EQ(is_solved(puzzle, puzzle.cells), holds) << trial;
    EXPECT_EQ(solve(puzzle).verdict, holds ? Verdict::unique : Verdict::none) << trial;
  }
}

TEST_P(VariantRule, NeverPrunesOrBlamesADigitOfASolution) {
  for (int trial = 0; trial < 52; ++trial) {
    Puzzle puzzle = test::random_full_variant(4 + trial % 13, random_);
    const Digits grid = puzzle.cells;
    add_kept_rule(puzzle, kind_, grid, random_);
    if (puzzle.rules.empty()) continue;
    const Model model = model_of(puzzle);
    std::vector<Mask> candidates = candidates_of(puzzle.size, grid);
    Digits partial = grid;
    for (int cell = 0; cell < model.cell_count(); ++cell) {
      if (random_.below(3) == 0) continue;
      candidates[cell] |= static_cast<Mask>(random_.next()) & model.all_digits();
      partial[cell] = 0;
    }
    ASSERT_TRUE(prune_rule(model, 0, candidates)) << trial;
    for (int cell = 0; cell < model.cell_count(); ++cell) {
      ASSERT_TRUE(has(candidates[cell], grid[cell] - 1)) << trial;
    }
    EXPECT_THAT(clashes(puzzle, partial), testing::IsEmpty()) << trial;
  }
}

TEST_P(VariantRule, HasWordsAndAName) {
  Puzzle puzzle = test::random_full_variant(9, random_);
  test::add_random_rule(puzzle, kind_, puzzle.cells, random_);
  EXPECT_THAT(rules_in_words(puzzle),
              testing::ElementsAre(testing::StartsWith("Every row"), testing::EndsWith(".")));
  EXPECT_THAT(kind_name(puzzle), testing::MatchesRegex("[A-Z].*"));
}

INSTANTIATE_TEST_SUITE_P(EachKind, VariantRule, testing::Range(0, test::rule_kinds));

class VariantSize : public testing::TestWithParam<int> {
 protected:
  Random random_{static_cast<std::uint64_t>(GetParam()), 1};
};

TEST_P(VariantSize, MixesOfRulesLeaveTheSolutionsOfANaiveSearch) {
  for (int trial = 0; trial < 240 / GetParam(); ++trial) {
    SCOPED_TRACE(trial);
    Puzzle puzzle = test::random_full_variant(GetParam(), random_);
    const Digits grid = puzzle.cells;
    for (int left = random_.between(2, 6); left > 0; --left) {
      add_kept_rule(puzzle, static_cast<RuleKind>(random_.below(test::rule_kinds)), grid, random_);
    }
    open_up(puzzle, random_);
    expect_naive_solutions(puzzle);
  }
}

/// A random grid seldom keeps one of these rules, so the grid comes from the solver.
TEST_P(VariantSize, RulesOfTheWholeGridLeaveTheSolutionsOfANaiveSearch) {
  const int step = GetParam() <= 9 ? 1 : 4;
  for (int kind = GetParam() % step; kind < static_cast<int>(RuleKind::odd); kind += step) {
    SCOPED_TRACE(kind);
    Puzzle puzzle = blank_puzzle(GetParam());
    puzzle.rules = {{static_cast<RuleKind>(kind)}};
    const Answer answer = solve_any(puzzle);
    if (GetParam() > 6) {
      ASSERT_EQ(answer.verdict, Verdict::multiple);
    }
    if (answer.solution.empty()) continue;
    EXPECT_TRUE(test::keeps_rules(puzzle, answer.solution));
    puzzle.cells = answer.solution;
    open_up(puzzle, random_);
    expect_naive_solutions(puzzle);
  }
}

/// Only a long search calls on all that follows from the rules, so this test lays it out itself.
TEST_P(VariantSize, ASweepKeepsASolutionAndIsTheSameOnEveryInstructionSet) {
  for (int trial = 0; trial < 3; ++trial) {
    Puzzle puzzle = test::random_full_variant(GetParam(), random_);
    const Digits grid = puzzle.cells;
    for (int round = 0; round < GetParam(); ++round) {
      for (const RuleKind kind : {RuleKind::killer_cage, RuleKind::little_killer, RuleKind::arrow,
                                  RuleKind::renban, RuleKind::region_sum_line}) {
        if (random_.below(2) == 0) add_kept_rule(puzzle, kind, grid, random_);
      }
    }
    const Model model = model_of(puzzle);
    search::Plan plan(model);
    search::ImpliedSums implied(model);
    for (const search::Equation& equation : implied.plain()) plan.add(equation);
    for (const search::Equation& equation : implied.further()) plan.add(equation);
    for (const search::Equation& equation : implied.crowded()) plan.add_lower_bound(equation);
    plan.add_pointers();

    std::vector<search::Lanes> slots(2 * grid.size());
    for (int cell = 0; cell < model.cell_count(); ++cell) {
      for (int lane = 0; lane < search::lane_count; ++lane) {
        const Mask noise = random_.below(12) <= lane ? static_cast<Mask>(random_.next()) : 0;
        slots[cell].of[lane] = digit_of_clue(grid[cell]) | (noise & model.all_digits());
      }
    }
    for (int round = 0; round < 3; ++round) {
      std::vector<search::Lanes> twin = slots;
      EXPECT_THAT(sweep(Isa::portable, plan, slots).failed.of, testing::Each(0));
      sweep(available_isas().back(), plan, twin);
      for (int cell = 0; cell < model.cell_count(); ++cell) {
        ASSERT_EQ(slots[cell].of, twin[cell].of);
        for (const Mask digits : slots[cell].of) ASSERT_TRUE(has(digits, grid[cell] - 1));
      }
    }
  }
}

TEST_P(VariantSize, TheGuessIsOpenAndTheSameOnEveryInstructionSet) {
  const Model model = model_of(test::random_full_variant(GetParam(), random_));
  const search::Plan plan(model);
  search::Chooser chooser(plan);
  std::vector<search::Lanes> sheet((model.cell_count() + 15) / 16);
  for (int trial = 0; trial < 50; ++trial) {
    for (int cell = 0; cell < model.cell_count(); ++cell) {
      sheet[cell / 16].of[cell % 16] = random_.between(1, static_cast<int>(model.all_digits()));
    }
    const auto choice = chooser.choose(Isa::portable, sheet, {});
    const auto twin = chooser.choose(available_isas().back(), sheet, {});
    EXPECT_EQ(std::tuple(choice.guess.cell, choice.guess.digit, choice.breadth),
              std::tuple(twin.guess.cell, twin.guess.digit, twin.breadth));
    const Mask digits = sheet[choice.guess.cell / 16].of[choice.guess.cell % 16];
    EXPECT_TRUE(several(digits) && has(digits, choice.guess.digit));
    chooser.note_narrowing(choice.guess, random_.below(300));
  }
}

INSTANTIATE_TEST_SUITE_P(EachSize, VariantSize, testing::Range(4, 17));

Puzzle blank_variant_with(int size, std::initializer_list<RuleKind> kinds) {
  Puzzle puzzle = blank_puzzle(size);
  for (const RuleKind kind : kinds) puzzle.rules.push_back({kind});
  return puzzle;
}

TEST(VariantSolver, GivesPublishedCounts) {
  const auto both = {RuleKind::rising_diagonal, RuleKind::falling_diagonal};
  EXPECT_EQ(count(blank_variant_with(4, both), 10'000).solutions, 48U);
  EXPECT_EQ(count(blank_variant_with(5, both), 10'000).solutions, 960U);
  EXPECT_EQ(count(blank_variant_with(6, both), 10'000).solutions, 8640U);
  const auto miracle = {RuleKind::antiknight, RuleKind::antiking, RuleKind::nonconsecutive};
  EXPECT_EQ(count(blank_variant_with(9, miracle), 10'000).solutions, 72U);
}

TEST(VariantSolver, CountsEachSolutionOnceThoughItStartsAgain) {
  const std::string clues =
      "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
  Grid grid{{3, 3}, {}};
  for (const char clue : clues) grid.cells.push_back(clue == '.' ? 0 : clue - '0');
  const Model model = model_of(from_grid(grid));
  for (std::uint8_t& clue : grid.cells) {
    if (clue == 0) continue;
    const std::uint8_t kept = std::exchange(clue, 0);
    const std::vector<Mask> candidates = candidates_of(9, grid.cells);
    EXPECT_EQ(Solver(model).search({candidates, 1'000'000}).solutions,
              sudoku::count(grid, 1'000'000).solutions);
    clue = kept;
  }
}

TEST(VariantSolver, ListsInOneOrderWhateverTheLimit) {
  const Puzzle puzzle = blank_variant_with(9, {RuleKind::antiknight, RuleKind::nonconsecutive});
  std::vector<Digits> many = listed_variant_solutions(puzzle, 30);
  EXPECT_EQ(std::set(many.begin(), many.end()).size(), 30U);
  EXPECT_EQ(solve_any(puzzle).solution, many[0]);
  many.resize(5);
  EXPECT_EQ(listed_variant_solutions(puzzle, 5), many);
  EXPECT_THAT(solve(puzzle).solution, testing::IsEmpty());
}

TEST(VariantSolver, TriesThePreferredDigitsFirst) {
  Random random(1);
  const Puzzle puzzle = test::random_full_variant(9, random);
  const Model model = model_of(puzzle);
  const std::vector<Mask> open = candidates_of(9, Digits(81));
  Digits found;
  Solver(model).search({.candidates = open,
                        .limit = 1,
                        .deliver = [&](const Digits& digits) { found = digits; },
                        .preferred = puzzle.cells});
  EXPECT_EQ(found, puzzle.cells);
}

TEST(VariantSolver, SaysWhenItWasStopped) {
  const Puzzle puzzle = blank_variant_with(9, {RuleKind::antiknight});
  const std::atomic<bool> stop = true;
  EXPECT_EQ(solve(puzzle, {.stop = &stop}).verdict, Verdict::unknown);
  EXPECT_FALSE(count(puzzle, 10, {.stop = &stop}).complete);

  const Model model = model_of(puzzle);
  const std::vector<Mask> open = candidates_of(9, puzzle.cells);
  EXPECT_FALSE(Solver(model).search({open, 1'000'000, nullptr, 50}).complete);
}

TEST(VariantClashes, BlameTheCellsThatBreakARule) {
  Puzzle puzzle = blank_variant_with(4, {RuleKind::falling_diagonal});
  puzzle.rules.push_back({RuleKind::killer_cage, {{0, 2}, {0, 3}}, 3});
  const Digits filled = {1, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 1};
  EXPECT_THAT(clashes(puzzle, filled), testing::ElementsAre(Cell{0, 0}, Cell{0, 2}, Cell{3, 3}));
}

}  // namespace
}  // namespace tessera::sudoku::variants
