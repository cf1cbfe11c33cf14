#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

#include "square/sweep/step.hpp"

namespace tessera::square {

/// Positions for each shape.
template <class Board>
using MoveSet = std::array<Board, shape_count>;

/// Follows every state from one start, level by level. A level that grows too wide is finished in
/// parts, which bounds the memory.
template <class Board>
class Exhaust {
 public:
  /// Is told the nodes of each step, and returns false to give up.
  using Poll = std::function<bool(std::uint64_t)>;

  Exhaust(Isa isa, std::size_t width) : stepper_(isa), width_(width) {}

  /// Ends at the first packing, unless `used` is set: then it adds the moves of every packing.
  Answer run(const Course<Board>& course, const State<Board>& start, const Poll& poll,
             MoveSet<Board>* used) {
    levels_.resize(course.question.supply.pieces());
    Run run{course, poll, used};
    States states = take_memory();
    states.assign(1, start);
    descend(run, 0, std::move(states));
    if (run.is_cut_short) return {};
    return {run.packing.empty() ? Verdict::no : Verdict::yes, std::move(run.packing)};
  }

  Stepper<Board>& stepper() { return stepper_; }

 private:
  using States = std::vector<State<Board>>;

  struct Run {
    [[nodiscard]] bool is_over() const {
      return is_cut_short || (used == nullptr && !packing.empty());
    }

    const Course<Board>& course;
    const Poll& poll;
    MoveSet<Board>* used;
    std::vector<Move> packing = {};
    bool is_cut_short = false;
  };

  /// Which of these states lead to a packing; empty if none does.
  std::vector<bool> descend(Run& run, std::size_t depth, States states) {
    const std::size_t count = states.size();
    std::vector<bool> leads;
    if (count == 0 || depth == levels_.size()) {
      if (count > 0 && run.packing.empty()) run.packing = moves_to_first_state();
      unused_.push_back(std::move(states));
      leads.resize(count, true);
      return leads;
    }
    Level<Board>& next = levels_[depth];
    for (std::size_t first = 0; first < count && !run.is_over();) {
      next.states = take_memory();
      const std::uint64_t before = stepper_.nodes();
      first = stepper_.step(run.course, states, first, width_, next);
      run.is_cut_short = !run.poll(stepper_.nodes() - before);
      if (first == count) unused_.push_back(std::exchange(states, {}));

      const std::vector<bool> below = descend(run, depth + 1, std::move(next.states));
      if (below.empty() || run.used == nullptr) continue;
      leads.resize(count);
      for (const Link& link : next.links) {
        if (!below[link.child]) continue;
        leads[link.parent] = true;
        (*run.used)[link.shape] |= Board::only(link.position);
      }
    }
    return leads;
  }

  /// Of the last level.
  [[nodiscard]] std::vector<Move> moves_to_first_state() const {
    std::vector<Move> moves;
    std::uint32_t at = 0;
    for (auto level = levels_.rbegin(); level != levels_.rend(); ++level) {
      const auto link = std::find_if(level->links.begin(), level->links.end(),
                                     [at](const Link& into) { return into.child == at; });
      assert(link != level->links.end());
      moves.push_back({link->shape, link->position});
      at = link->parent;
    }
    return moves;
  }

  States take_memory() {
    if (unused_.empty()) return {};
    States memory = std::move(unused_.back());
    unused_.pop_back();
    return memory;
  }

  Stepper<Board> stepper_;
  std::size_t width_;
  std::vector<Level<Board>> levels_;
  std::vector<States> unused_;  ///< Memory of levels that are done with, and still in the cache.
};

}  // namespace tessera::square
