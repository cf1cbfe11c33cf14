#include "sudoku/generator/workshop.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "core/jobs.hpp"
#include "core/random.hpp"
#include "sudoku/generator/clue_judge.hpp"
#include "sudoku/generator/orbits.hpp"
#include "sudoku/generator/ranges.hpp"
#include "sudoku/rating/level.hpp"
#include "sudoku/solver/search.hpp"

namespace tessera::sudoku::generator {
namespace {

/// The work on one puzzle.
struct Draft {
  Random random;
  std::optional<Level> level;
  Grid solution = {};
  Grid puzzle = {};
  std::vector<int> order = {};  ///< The orbits, in the order in which they are tried.
  std::size_t tried = 0;        ///< Of those, how many are settled.
  bool fits = false;            ///< Nothing has yet been found against this attempt.
  int spent = 0;                ///< Attempts, and other work by what it would come to in attempts.
};

using Drafts = std::vector<Draft*>;

constexpr int attempts_for_a_rating = 8;
constexpr std::array attempts_for_a_level = {0, 1, 2, 16, 16};

/// Where a puzzle stands to the level or effort that was asked.
enum class Aim { below, met, above };

/// Dead ends to spend on one clue. The last clues of a large grid take long to prove spare, and a
/// puzzle that keeps them is as good, unless it must be minimal.
std::uint64_t clue_budget(const Recipe& recipe) {
  if (recipe.minimal) return 200'000;
  return recipe.box.size() < 9 ? 100 : 4;
}

class Workshop {
 public:
  Workshop(const Recipe& recipe, const Control& control)
      : recipe_(recipe),
        control_(control),
        houses_(recipe.box),
        orbits_(orbits_of(recipe.box.size(), recipe.symmetry)),
        judge_(houses_, clue_budget(recipe), control) {}

  /// One attempt at each draft. They move in step, so that their questions are put together.
  void attempt(const Drafts& drafts) {
    for (Draft* draft : drafts) fill(*draft);
    dig(drafts);
    if (recipe_.minimal && recipe_.symmetry != Symmetry::none) reject_spare_clues(drafts);
    for (Draft* draft : drafts) {
      if (draft->fits && draft->level) draft->fits = reach_level(*draft);
      if (draft->fits) draft->fits = reach_ranges(*draft);
      ++draft->spent;
    }
  }

 private:
  void fill(Draft& draft) const {
    std::vector<std::uint8_t> cells(houses_.cell_count());
    solver::Board board(houses_, cells);
    for (std::uint8_t& digit : cells) digit = draft.random.between(1, houses_.size());
    solver::SearchResult filled =
        solver::search(std::move(board), {.limit = 1, .guide = std::move(cells)}, control_);
    draft.fits = filled.found.solutions == 1;
    draft.puzzle = draft.solution = {recipe_.box, std::move(filled.solution)};
    draft.order.resize(orbits_.size());
    std::iota(draft.order.begin(), draft.order.end(), 0);
    draft.random.shuffle(draft.order);
    draft.tried = 0;
  }

  static void take_out(const Orbit& orbit, Draft& draft) {
    for (const int cell : orbit) draft.puzzle.cells[cell] = 0;
  }

  static void put_back(const Orbit& orbit, Draft& draft) {
    for (const int cell : orbit) draft.puzzle.cells[cell] = draft.solution.cells[cell];
  }

  /// Asks about the clue that `next_clue(draft)` names, a draft at a time, until that is -1 for
  /// all, and hands the answers to `settle(draft, cell, clue)`.
  template <class NextClue, class Settle>
  void question(Drafts drafts, NextClue next_clue, Settle settle) {
    std::vector<ClueQuestion> questions;
    while (!drafts.empty() && !must_stop(control_)) {
      questions.clear();
      std::erase_if(drafts, [&](Draft* draft) {
        const int cell = draft->fits ? next_clue(*draft) : -1;
        if (cell >= 0) questions.push_back({&draft->puzzle, &draft->solution, cell});
        return cell < 0;
      });
      const std::span<const Clue> answers = judge_.judge(questions);
      for (std::size_t i = 0; i < drafts.size(); ++i)
        settle(*drafts[i], questions[i].cell, answers[i]);
    }
  }

  /// Takes out the clues of an orbit one by one, and puts them all back if one is needed.
  void dig(const Drafts& drafts) {
    const auto next_clue = [&](Draft& draft) {
      for (; draft.tried < orbits_.size(); ++draft.tried) {
        for (const int cell : orbits_[draft.order[draft.tried]]) {
          if (draft.puzzle.cells[cell] != 0) return cell;
        }
      }
      return -1;
    };
    question(drafts, next_clue, [&](Draft& draft, int cell, Clue clue) {
      draft.puzzle.cells[cell] = 0;
      if (clue != Clue::spare) put_back(orbits_[draft.order[draft.tried++]], draft);
      if (clue == Clue::unknown && recipe_.minimal) draft.fits = false;
    });
  }

  /// An orbit that is needed may still hold a clue that is not.
  void reject_spare_clues(const Drafts& drafts) {
    for (Draft* draft : drafts) draft->tried = 0;
    const auto next_clue = [](Draft& draft) {
      const std::vector<std::uint8_t>& cells = draft.puzzle.cells;
      while (draft.tried < cells.size() && cells[draft.tried] == 0) ++draft.tried;
      return draft.tried < cells.size() ? static_cast<int>(draft.tried++) : -1;
    };
    question(drafts, next_clue,
             [](Draft& draft, int, Clue clue) { draft.fits = clue == Clue::needed; });
  }

  /// What singles alone make of the puzzle: far quicker to find than its level.
  [[nodiscard]] solver::Board after_singles(const Draft& draft) const {
    solver::Board board(houses_, draft.puzzle.cells);
    board.settle();
    return board;
  }

  [[nodiscard]] Aim aim_of(const Draft& draft) const {
    if (draft.level >= Level::hard && after_singles(draft).tightest_cell() < 0) return Aim::below;
    const std::optional<Level> level = level_within(draft.puzzle, *draft.level, control_);
    if (!level) return Aim::above;
    return level == draft.level ? Aim::met : Aim::below;
  }

  /// Puts clues back, the last taken first, but never so that the puzzle falls below its level.
  bool reach_level(Draft& draft) const {
    const Aim first = aim_of(draft);
    if (first != Aim::above || recipe_.minimal) return first == Aim::met;
    const solver::Board known = after_singles(draft);
    const auto is_known = [&](int cell) { return std::has_single_bit(known.candidates(cell)); };
    for (auto index = draft.order.rbegin(); index != draft.order.rend(); ++index) {
      const Orbit& orbit = orbits_[*index];
      if (draft.puzzle.cells[orbit[0]] != 0) continue;
      if (draft.level >= Level::medium && std::all_of(orbit.begin(), orbit.end(), is_known))
        continue;
      if (must_stop(control_)) break;
      put_back(orbit, draft);
      const Aim aim = aim_of(draft);
      if (aim == Aim::met) return true;
      if (aim == Aim::below) take_out(orbit, draft);
    }
    return false;
  }

  Aim effort_aim(Draft& draft) const {
    if (!recipe_.effort) return Aim::met;
    const Difficulty difficulty = try_rate(draft.puzzle, control_).difficulty;
    draft.spent += attempts_for_a_rating * (difficulty.level == Level::extreme ? 8 : 1);
    if (difficulty.effort < recipe_.effort->low) return Aim::below;
    return difficulty.effort > recipe_.effort->high ? Aim::above : Aim::met;
  }

  /// Puts clues back until there are enough and the effort is low enough, but none that takes the
  /// puzzle off its level or below its effort.
  bool reach_ranges(Draft& draft) const {
    const bool is_easy =
        draft.level ? draft.level == Level::easy
                    : recipe_.generous && level_within(draft.puzzle, Level::easy, control_);
    const std::optional<Range> asked = wanted_clues(recipe_, is_easy ? Level::easy : Level::medium);
    if (!asked && !recipe_.effort) return true;
    const Range wanted = asked.value_or(Range{});
    int clues = clue_count(draft.puzzle);
    if (clues > wanted.high) return !recipe_.clues;  // Generosity only ever adds.
    Aim effort = effort_aim(draft);
    if (effort == Aim::below) return false;
    const int target = clue_target(wanted, clues, houses_.cell_count(), draft.random);
    const int most = recipe_.minimal ? clues : std::min(wanted.high, houses_.cell_count() - 1);
    for (const int index : draft.order) {
      if ((clues >= target && effort == Aim::met) || must_stop(control_)) break;
      const Orbit& orbit = orbits_[index];
      if (draft.puzzle.cells[orbit[0]] != 0 || clues + std::ssize(orbit) > most) continue;
      put_back(orbit, draft);
      // More clues never make an easy puzzle harder.
      const bool is_off_level = draft.level > Level::easy && aim_of(draft) != Aim::met;
      draft.spent += attempts_for_a_level[static_cast<int>(draft.level.value_or(Level::easy))];
      const Aim next = is_off_level ? Aim::below : effort_aim(draft);
      if (next == Aim::below) {
        take_out(orbit, draft);
      } else {
        clues += static_cast<int>(orbit.size());
        effort = next;
      }
    }
    return wanted.contains(clues) && effort == Aim::met;
  }

  const Recipe& recipe_;
  const Control& control_;
  Houses houses_;
  std::vector<Orbit> orbits_;
  ClueJudge judge_;
};

}  // namespace

int most_attempts(const Recipe& recipe) {
  const int size = recipe.box.size();
  if (size <= 9) return 100'000;
  if (size <= 12) return 2'000;
  return recipe.minimal ? 50 : 200;
}

std::vector<Entry> make_puzzles(const Recipe& recipe, std::uint64_t first, int count,
                                bool with_levels, const Control& control) {
  std::vector<Draft> drafts;
  for (std::uint64_t number = first; number < first + count; ++number) {
    drafts.push_back({Random(recipe.seed, number), std::nullopt});
    if (!recipe.levels.empty()) drafts.back().level = recipe.levels[number % recipe.levels.size()];
  }
  Drafts unfinished;
  for (Draft& draft : drafts) unfinished.push_back(&draft);

  Workshop workshop(recipe, control);
  while (!unfinished.empty()) {
    workshop.attempt(unfinished);
    // A stop may have cut the attempt short anywhere.
    if (must_stop(control)) break;
    std::erase_if(unfinished, [&](const Draft* draft) {
      return draft->fits || draft->spent >= most_attempts(recipe);
    });
  }
  std::vector<Entry> entries;
  for (Draft& draft : drafts) {
    if (!draft.fits || (!unfinished.empty() && &draft == unfinished.front())) break;
    if (with_levels && !draft.level) {
      draft.level = level_within(draft.puzzle, Level::extreme, control);
      if (!draft.level) break;
    }
    entries.push_back(
        {std::move(draft.puzzle), std::move(draft.solution), draft.level.value_or(Level::easy)});
  }
  return entries;
}

}  // namespace tessera::sudoku::generator
