#include "sudoku/deduction/grader.hpp"

#include <algorithm>

namespace tessera::sudoku::variants::deduction {
namespace {

/// Assumptions are tried only in cells with few marks, as a person would.
constexpr int most_marks_to_try = 3;

/// Roughly what a search for a pattern takes, in the units of `Propagator::settle`.
std::int64_t cost_of_patterns(int size, Level level) {
  const int on_a_nine = level == Level::medium ? 100 : level == Level::hard ? 400 : 1500;
  return on_a_nine * size * size * size * size / (81 * 81) + 20;
}

}  // namespace

void Grader::play_patterns(Level level) {
  while (true) {
    // Up to the hard steps, any order leads to the same marks. The others must be those of a route.
    propagator_.settle(marks_, std::min(level, Level::hard), work_);
    if (level == Level::easy || propagator_.is_full(marks_) || work_.is_spent()) return;
    if (!scene_) scene_.emplace(puzzle_, propagator_);
    work_.spend(cost_of_patterns(puzzle_.size, level));
    const std::optional<Move> move = easiest_move(*scene_, marks_, level);
    if (!move) return;
    play(*move, propagator_.peers(), marks_);
  }
}

bool Grader::play_contradiction() {
  bool found = false;
  Marks tried;
  for (int cell = 0; cell < propagator_.model().cell_count() && !work_.is_spent(); ++cell) {
    if (size_of(marks_.open[cell]) > most_marks_to_try) continue;
    for (const int digit : Members(marks_.open[cell] & ~digit_of_clue(solution_[cell]))) {
      if (!has(marks_.open[cell], digit)) continue;
      tried = marks_;
      propagator_.peers().place(tried, cell, only(digit));
      if (!propagator_.settle(tried, Level::medium, work_)) continue;
      marks_.open[cell] &= ~only(digit);
      propagator_.settle(marks_, Level::hard, work_);
      found = true;
    }
  }
  return found;
}

std::optional<Level> Grader::level_of(const Digits& clues, Level most) {
  marks_ = propagator_.marks_of(clues);
  for (const Level level : all_levels) {
    if (level > most) break;
    if (level < Level::extreme) play_patterns(level);
    while (level == Level::extreme && play_contradiction()) play_patterns(Level::hard);
    if (work_.is_spent()) break;
    if (propagator_.is_full(marks_)) return level;
  }
  return std::nullopt;
}

std::optional<Level> Grader::plain_level_of(const Digits& clues) {
  marks_ = propagator_.marks_of(clues);
  propagator_.settle(marks_, Level::medium, work_);
  if (!propagator_.is_full(marks_)) return std::nullopt;
  Marks easily = propagator_.marks_of(clues);
  propagator_.settle(easily, Level::easy, work_);
  if (work_.is_spent()) return std::nullopt;
  return propagator_.is_full(easily) ? Level::easy : Level::medium;
}

}  // namespace tessera::sudoku::variants::deduction
