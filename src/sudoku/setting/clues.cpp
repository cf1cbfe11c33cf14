// From the full grid, each orbit of clues goes if the steps of the level can still find its digits.
// Clues then go back in to reach the recipe's ranges.

#include "sudoku/deduction/grader.hpp"
#include "sudoku/deduction/route.hpp"
#include "sudoku/generator/orbits.hpp"
#include "sudoku/generator/ranges.hpp"
#include "sudoku/setting/draft.hpp"
#include "sudoku/variants/solver.hpp"

namespace tessera::sudoku::variants::setting {
namespace {

using deduction::Marks;
using generator::Orbit;

constexpr std::uint64_t conflicts_for_a_proof = 50'000;
constexpr int work_of_a_conflict = 30;

class Digger {
 public:
  explicit Digger(Draft& draft)
      : draft_(draft),
        recipe_(draft.recipe),
        clues_(draft.entry.puzzle.cells),
        solution_(draft.entry.solution),
        grader_(draft.entry.puzzle, solution_, draft.work),
        orbits_(generator::orbits_of(recipe_.size, recipe_.symmetry)) {
    draft.random.shuffle(orbits_);
    // A digit on a line hides it and does its work, so those are the first to go.
    CellSet on_lines;
    for (const Rule& rule : draft.entry.puzzle.rules) {
      if (rule.kind != RuleKind::thermometer && rule.kind != RuleKind::arrow) continue;
      for (const Cell cell : rule.cells) on_lines.add(cell.row * recipe_.size + cell.column);
    }
    if (on_lines.empty()) return;
    std::stable_partition(orbits_.begin(), orbits_.end(),
                          [&](const Orbit& orbit) { return !(CellSet(orbit) & on_lines).empty(); });
  }

  bool run() {
    dig_quickly(std::min(draft_.aim, Level::medium));
    if (draft_.aim >= Level::hard) dig_deeper();
    if (recipe_.minimal && !make_minimal()) return false;
    const std::optional<Level> level = grader_.level_of(clues_, draft_.aim);
    draft_.entry.level = level.value_or(draft_.aim);
    return draft_.accepts(level) && reach_ranges();
  }

 private:
  void take_out(const Orbit& orbit) {
    for (const int cell : orbit) clues_[cell] = 0;
  }
  void put_back(const Orbit& orbit) {
    for (const int cell : orbit) clues_[cell] = solution_[cell];
  }
  [[nodiscard]] int clue_count() const {
    return static_cast<int>(std::ssize(clues_) - std::count(clues_.begin(), clues_.end(), 0));
  }

  /// With singles and ties alone. An orbit is surely spare if those after it give its digits, so
  /// the orbits are first added from the last, and each of the few that are left is then tried from
  /// the marks that it found.
  void dig_quickly(Level level) {
    const deduction::Propagator& rules = grader_.propagator();
    const auto give = [&](const Orbit& orbit, Marks& marks) {
      for (const int cell : orbit) {
        if (marks.filled[cell] == 0)
          rules.peers().place(marks, cell, digit_of_clue(solution_[cell]));
      }
    };
    std::vector<std::pair<const Orbit*, Marks>> doubtful;
    doubtful.reserve(orbits_.size() / 2);
    Marks marks = rules.marks_of(clues_);
    rules.settle(marks, level, draft_.work);
    for (auto orbit = orbits_.rbegin(); orbit != orbits_.rend(); ++orbit) {
      if (marks.has_filled(*orbit)) continue;
      doubtful.emplace_back(&*orbit, marks);
      give(*orbit, marks);
      rules.settle(marks, level, draft_.work);
    }
    std::vector<const Orbit*> kept;
    for (; !doubtful.empty(); doubtful.pop_back()) {
      auto& [orbit, without] = doubtful.back();
      for (const Orbit* other : kept) give(*other, without);
      rules.settle(without, level, draft_.work, *orbit);
      if (!without.has_filled(*orbit)) kept.push_back(orbit);
    }
    for (const Orbit* orbit : kept) put_back(*orbit);
  }

  /// Patterns are slow to rule out, so it stops once the puzzle is hard enough, unless more is
  /// asked.
  void dig_deeper() {
    const bool is_thorough = recipe_.minimal || recipe_.clues || recipe_.effort;
    for (const Orbit& orbit : orbits_) {
      if (clues_[orbit[0]] == 0 || draft_.work.is_spent()) continue;
      take_out(orbit);
      const std::optional<Level> level = grader_.level_of(clues_, draft_.aim);
      if (!level) put_back(orbit);
      if (level == draft_.aim && !is_thorough) return;
    }
  }

  /// Takes out what only a search shows to be spare. False if the symmetry keeps such a clue.
  bool make_minimal() {
    const Model model = model_of(draft_.entry.puzzle);
    Solver solver(model);
    for (const Orbit& orbit : orbits_) {
      for (const int cell : orbit) {
        if (clues_[cell] == 0) continue;
        std::vector<Mask> others = candidates_of(model.size, clues_);
        others[cell] = model.all_digits() & ~others[cell];
        const std::uint64_t before = solver.conflicts();
        const Count found =
            solver.search({others, 1, nullptr, conflicts_for_a_proof, solution_}, draft_.control);
        draft_.work.spend(static_cast<std::int64_t>(solver.conflicts() - before + 10) *
                          work_of_a_conflict);
        if (found.solutions > 0) continue;
        if (!found.complete || orbit.size() > 1 || draft_.aim < Level::extreme) return false;
        clues_[cell] = 0;
      }
    }
    return true;
  }

  /// Shop books give half as many clues, or none, where there are cages, lines or dots to go by.
  [[nodiscard]] std::optional<Range> wanted_clues() const {
    if (!recipe_.generous || draft_.entry.level != Level::easy || recipe_.clues || recipe_.effort ||
        recipe_.minimal) {
      return recipe_.clues;
    }
    const Range classic = generator::generous_clues(recipe_.size);
    const int share = asks_for(recipe_, Variant::killer)          ? 4
                      : !grader_.propagator().ties().list.empty() ? 2
                                                                  : 1;
    return Range{classic.low / share, classic.high / share};
  }

  /// Puts clues back until there are enough and the effort is low enough, but none that takes the
  /// puzzle off its level or below its effort.
  bool reach_ranges() {
    const Range wanted = wanted_clues().value_or(Range{});
    const int cells = static_cast<int>(clues_.size());
    int clues = clue_count();
    if (clues > wanted.high) return !recipe_.clues;  // Generosity only ever adds.
    int gap = effort_gap(draft_);
    if (gap < 0) return false;
    const int target = generator::clue_target(wanted, clues, cells, draft_.random);
    const int most = recipe_.minimal ? clues : std::min(wanted.high, cells - 1);
    std::reverse(orbits_.begin(), orbits_.end());
    for (const Orbit& orbit : orbits_) {
      if ((clues >= target && gap == 0) || draft_.work.is_spent()) break;
      if (clues_[orbit[0]] != 0 || clues + std::ssize(orbit) > most) continue;
      put_back(orbit);
      const std::optional<Level> level = grader_.level_of(clues_, draft_.aim);
      const int next = draft_.accepts(level) ? effort_gap(draft_) : -1;
      if (next < 0) {
        take_out(orbit);
        continue;
      }
      clues += static_cast<int>(orbit.size());
      gap = next;
      draft_.entry.level = level.value_or(draft_.aim);
    }
    return wanted.contains(clues) && gap == 0;
  }

  Draft& draft_;
  const Recipe& recipe_;
  Digits& clues_;
  const Digits& solution_;
  deduction::Grader grader_;
  std::vector<Orbit> orbits_;
};

}  // namespace

bool choose_clues(Draft& draft) {
  return Digger(draft).run();
}

int effort_gap(const Draft& draft) {
  if (!draft.recipe.effort) return 0;
  const auto& [puzzle, solution, level] = draft.entry;
  const std::int64_t cells = std::ssize(solution);
  draft.work.spend(cells * cells * (level == Level::extreme ? 40 : 4));
  const std::optional<Difficulty> difficulty =
      deduction::Route(puzzle, puzzle.cells, solution, draft.control).rate();
  if (!difficulty || difficulty->effort < draft.recipe.effort->low) return -1;
  return difficulty->effort > draft.recipe.effort->high ? 1 : 0;
}

}  // namespace tessera::sudoku::variants::setting
