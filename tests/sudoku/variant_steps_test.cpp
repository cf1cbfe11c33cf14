#include <algorithm>
#include <atomic>
#include <numeric>
#include <set>

#include <gtest/gtest.h>

#include "sudoku/deduction/scene.hpp"
#include "sudoku/deduction/small_sum.hpp"
#include "sudoku/variant_checker.hpp"
#include "support/variant_samples.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_variant_setting.hpp"

namespace tessera::sudoku::variants {
namespace {

Entry first_made(std::string_view kinds, Level level, std::uint64_t seed, int size = 9) {
  Entry entry;
  const Recipe recipe{
      .variants = parse_variants(kinds), .size = size, .levels = {level}, .seed = seed};
  EXPECT_EQ(generate(recipe, 1, [&](const Entry& made) { entry = made; }, {.threads = 1}),
            Generation::complete);
  return entry;
}

/// Replays the steps on plain sets, and returns the grid that they leave.
Digits replayed(const Puzzle& puzzle, Digits grid, const Digits& solution,
                const std::vector<Step>& steps) {
  const auto cell_of = [&](const Candidate& mark) { return mark.row * puzzle.size + mark.column; };
  std::vector<std::set<int>> marks(grid.size());
  for (const Candidate& mark : candidates(puzzle, grid)) marks[cell_of(mark)].insert(mark.digit);
  for (const Step& step : steps) {
    EXPECT_NE(step.placed.has_value(), !step.removed.empty()) << step.sentence;
    EXPECT_FALSE(step.rests_on.empty()) << step.sentence;
    for (const Candidate& mark : step.removed) {
      EXPECT_NE(solution[cell_of(mark)], mark.digit) << step.sentence;
      EXPECT_EQ(marks[cell_of(mark)].erase(mark.digit), 1U) << step.sentence;
    }
    if (!step.placed) continue;
    const int cell = cell_of(*step.placed);
    EXPECT_EQ(grid[cell], 0) << step.sentence;
    EXPECT_EQ(solution[cell], step.placed->digit) << step.sentence;
    grid[cell] = solution[cell];
  }
  return grid;
}

/// A full grid with several rules that are true of it, of which the first kind is given.
Puzzle with_true_rules(int size, int first_kind, Random& random) {
  Puzzle puzzle = test::random_full_variant(size, random);
  for (int tries = 0; tries < 40 && std::ssize(puzzle.rules) < size; ++tries) {
    Puzzle tried = puzzle;
    const int kind = tries < 25 ? first_kind : random.below(test::rule_kinds);
    test::add_random_rule(tried, static_cast<RuleKind>(kind), puzzle.cells, random);
    if (test::keeps_rules(tried, puzzle.cells)) puzzle = std::move(tried);
  }
  return puzzle;
}

/// Takes out clues while the puzzle has at most this many solutions.
void thin_out(Puzzle& puzzle, std::uint64_t solutions, Random& random) {
  std::vector<int> cells(puzzle.cells.size());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  for (const int cell : cells) {
    const std::uint8_t clue = std::exchange(puzzle.cells[cell], 0);
    if (count(puzzle, solutions + 1).solutions > solutions) puzzle.cells[cell] = clue;
  }
}

void expect_every_solution_to_stand(const Puzzle& puzzle) {
  std::vector<Digits> solutions;
  list_solutions(puzzle, 50, [&](const Digits& solution) { solutions.push_back(solution); });
  const deduction::Propagator propagator(puzzle);
  const deduction::Scene scene(puzzle, propagator);
  deduction::Marks marks = propagator.marks_of(puzzle.cells);
  while (const auto move = easiest_move(scene, marks, Level::expert)) {
    play(*move, propagator.peers(), marks);
    for (const Digits& solution : solutions) {
      for (int cell = 0; cell < std::ssize(solution); ++cell) {
        ASSERT_TRUE(has(marks.digits(cell), solution[cell] - 1))
            << move->reason(scene.houses).clause;
      }
    }
  }
}

TEST(VariantSteps, SolvePuzzlesWithEveryKindOfRule) {
  Random random(1);
  for (int kind = 0; kind < test::rule_kinds; ++kind) {
    Puzzle puzzle = with_true_rules(4 + kind % 3, kind, random);
    const Digits solution = puzzle.cells;
    thin_out(puzzle, 1, random);
    EXPECT_EQ(replayed(puzzle, puzzle.cells, solution, explain(puzzle).steps), solution) << kind;
  }
}

TEST(VariantSteps, NeverAssumeThatThereIsOneSolution) {
  Random random(2);
  for (int kind = 0; kind < test::rule_kinds; ++kind) {
    Puzzle puzzle = with_true_rules(4 + (kind + 1) % 3, kind, random);
    thin_out(puzzle, 6, random);
    expect_every_solution_to_stand(puzzle);
  }
}

TEST(VariantSteps, KeepEverySolutionOfAPuzzleThatLacksAClue) {
  for (const char* kinds :
       {"x", "windoku", "jigsaw", "antiknight", "killer", "jigsaw+killer", "thermo+arrow"}) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      Puzzle puzzle = first_made(kinds, Level::hard, seed).puzzle;
      const auto given = std::find_if(puzzle.cells.begin(), puzzle.cells.end(),
                                      [](int clue) { return clue != 0; });
      if (given != puzzle.cells.end()) {
        *given = 0;
      } else {
        puzzle.rules.resize(puzzle.rules.size() - 3);
      }
      expect_every_solution_to_stand(puzzle);
    }
  }
}

struct StepsOfAKind {
  const char* kinds;
  std::vector<std::string> techniques;
};

class VariantTechniques : public testing::TestWithParam<StepsOfAKind> {};

TEST_P(VariantTechniques, AreUsedAndAgreeWithTheSolutionAndTheRating) {
  std::set<std::string> used;
  for (const Level level : {Level::easy, Level::hard, Level::hard, Level::extreme}) {
    const auto [puzzle, solution, made_level] = first_made(GetParam().kinds, level, used.size());
    const std::vector<Step> steps = explain(puzzle).steps;
    EXPECT_EQ(replayed(puzzle, puzzle.cells, solution, steps), solution);
    double hardest = 0;
    for (const Step& step : steps) {
      used.insert(step.technique);
      hardest = std::max(hardest, step.rating);
    }
    EXPECT_EQ(rate(puzzle).difficulty.rating, hardest);
    EXPECT_EQ(hint(puzzle).steps.at(0).sentence, steps.at(0).sentence);
  }
  for (const std::string& technique : GetParam().techniques) {
    EXPECT_TRUE(used.contains(technique)) << technique;
  }
  EXPECT_FALSE(used.contains("trial and error"));
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, VariantTechniques,
    testing::Values(StepsOfAKind{"killer",
                                 {"cage combinations", "rule of 45", "last cell", "locked digit"}},
                    StepsOfAKind{"jigsaw", {"law of leftovers", "pointing"}},
                    StepsOfAKind{"thermo", {"thermometer bounds"}},
                    StepsOfAKind{"arrow", {"arrow bounds", "sum combinations"}},
                    StepsOfAKind{"kropki", {"white dot", "black dot", "non-consecutive rule"}},
                    StepsOfAKind{"sandwich", {"sandwich clue"}},
                    StepsOfAKind{"antiknight", {"locked digit"}},
                    StepsOfAKind{"x+windoku", {"hidden single", "claiming"}}),
    [](const auto& kind) { return std::to_string(kind.index); });

TEST(VariantSteps, NameTheCombinationOfACage) {
  Puzzle puzzle = blank_puzzle(4);
  puzzle.rules = {{RuleKind::killer_cage, {{0, 0}, {0, 1}, {1, 0}}, 8}};
  const deduction::Propagator propagator(puzzle);
  const deduction::Scene scene(puzzle, propagator);
  deduction::Marks marks = propagator.marks_of(puzzle.cells);
  std::vector<std::string> clauses;
  while (const auto move = easiest_move(scene, marks, Level::easy)) {
    clauses.push_back(move->reason(scene.houses).clause);
    play(*move, propagator.peers(), marks);
  }
  ASSERT_FALSE(clauses.empty());
  EXPECT_EQ(clauses[0],
            "the cage at r1c1 adds up to 8 without repeats, and only 1+3+4 can fill it");
  EXPECT_EQ(marks.filled[5], only(1));
}

TEST(VariantSteps, TheRuleOf45GivesItsSums) {
  Puzzle puzzle = blank_puzzle(9);
  puzzle.rules = {{RuleKind::killer_cage, {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, 20},
                  {RuleKind::killer_cage, {{0, 4}, {0, 5}, {0, 6}, {0, 7}}, 21}};
  const deduction::Propagator propagator(puzzle);
  const deduction::Scene scene(puzzle, propagator);
  deduction::Marks marks = propagator.marks_of(puzzle.cells);
  const auto move = easiest_move(scene, marks, Level::expert).value_or(techniques::Move{});
  ASSERT_EQ(move.placed, (techniques::Mark{8, 3}));
  EXPECT_EQ(move.reason(scene.houses).clause,
            "row 1 adds up to 45 and the cages inside to 41, which leaves 4 for r1c9");
}

TEST(VariantSteps, SmallSumsKeepExactlyTheDigitsOfSomeFilling) {
  const Model model = model_of(blank_puzzle(16));
  const std::vector<int> all_cells = {0, 1, 17, 100};
  Random random(3);
  for (int trial = 0; trial < 600; ++trial) {
    std::vector<int> cells = all_cells;
    random.shuffle(cells);
    cells.resize(random.between(1, 4));
    const int count = static_cast<int>(cells.size());
    const int added = random.between(0, count);
    const int total = 8 * (2 * added - count) + random.between(-12, 12);
    std::vector<Mask> digits(count);
    for (Mask& set : digits) set = random.below(1 << 16) & random.below(1 << 16);
    std::vector<Mask> expected(count);
    std::vector<int> filling;
    const std::function<void(int)> fill = [&](int left) {
      const int at = static_cast<int>(filling.size());
      for (int cell = 0; at == count && left == 0 && cell < count; ++cell)
        expected[cell] |= only(filling[cell]);
      for (const int digit : Members(at < count ? digits[at] : 0)) {
        bool repeats = false;
        for (int other = 0; other < at; ++other) {
          repeats |= filling[other] == digit && cells[other] != 100 && cells[at] != 100;
        }
        filling.push_back(digit);
        if (!repeats) fill(at < added ? left - digit - 1 : left + digit + 1);
        filling.pop_back();
      }
    };
    fill(total);
    EXPECT_EQ(deduction::keep_terms(model, cells, added, total, digits), expected[0] != 0);
    EXPECT_EQ(digits, expected);
  }
}

TEST(VariantSteps, GoOnByTrialWhereNoStepHasAMove) {
  Puzzle puzzle = blank_puzzle(9);
  const std::string clues =
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  std::transform(clues.begin(), clues.end(), puzzle.cells.begin(),
                 [](char clue) { return clue == '.' ? 0 : clue - '0'; });
  puzzle.rules = {{RuleKind::even, {{0, 0}}}};
  const std::vector<Step> steps = explain(puzzle).steps;
  const Digits solution = solve(puzzle).solution;
  EXPECT_EQ(replayed(puzzle, puzzle.cells, solution, steps), solution);
  EXPECT_TRUE(std::any_of(steps.begin(), steps.end(),
                          [](const Step& step) { return step.technique == "trial and error"; }));
}

TEST(VariantPlay, AdviceLeadsToTheNextDigitOrMarksWrongOnes) {
  const auto [puzzle, solution, level] = first_made("killer", Level::medium, 1, 6);
  for (Digits filled = puzzle.cells; filled != solution;) {
    const Advice advice = advise(puzzle, filled);
    ASSERT_TRUE(!advice.steps.empty() && advice.steps.back().placed);
    filled = replayed(puzzle, filled, solution, advice.steps);
  }
  EXPECT_TRUE(advise(puzzle, solution).steps.empty());
  Digits wrong = puzzle.cells;
  wrong[7] = solution[7] % 6 + 1;
  EXPECT_EQ(advise(puzzle, wrong).flaw.value_or(Flaw{}).cells, (std::vector<Cell>{{1, 1}}));
  EXPECT_THROW(advise(puzzle, Digits(5)), InputError);
}

TEST(VariantPlay, CandidatesHeedCagesAndKnights) {
  Puzzle puzzle = blank_puzzle(9);
  puzzle.rules = {{RuleKind::antiknight}, {RuleKind::killer_cage, {{2, 2}, {8, 8}}}};
  puzzle.cells[2 * 9 + 2] = 5;
  const std::vector<Candidate> marks = candidates(puzzle, puzzle.cells);
  // Beside its 20 classic peers, six knight's moves leave the box, and the cage has one more cell.
  EXPECT_EQ(marks.size(), 80U * 9 - 20 - 6 - 1);
  EXPECT_EQ(std::count(marks.begin(), marks.end(), Candidate{8, 8, 5}), 0);
}

TEST(VariantPlay, DiagnosisSaysWhatIsWrong) {
  Puzzle puzzle = blank_puzzle(4);
  puzzle.rules = {{RuleKind::rising_diagonal}, {RuleKind::falling_diagonal}};
  const auto flaw = [&] { return diagnose(puzzle).flaw.value_or(Flaw{}); };
  EXPECT_EQ(flaw().sentence, "The puzzle has 48 solutions, so it needs more clues.");
  EXPECT_EQ(rate(puzzle).verdict, Verdict::multiple);
  puzzle.cells[0] = puzzle.cells[15] = 1;
  EXPECT_EQ(flaw().cells, (std::vector<Cell>{{0, 0}, {3, 3}}));
  puzzle.cells[15] = 0;
  puzzle.rules.push_back({RuleKind::antiking});
  EXPECT_EQ(flaw().sentence, "No solution: the rules cannot all hold, whatever the clues.");
  EXPECT_EQ(explain(puzzle).verdict, Verdict::none);
}

TEST(VariantSteps, StopGivesNoRating) {
  const std::atomic<bool> stop = true;
  const Puzzle puzzle = first_made("killer", Level::medium, 1).puzzle;
  EXPECT_EQ(rate(puzzle, {.stop = &stop}).verdict, Verdict::unknown);
  EXPECT_EQ(explain(puzzle, {.stop = &stop}).verdict, Verdict::unknown);
}

}  // namespace
}  // namespace tessera::sudoku::variants
