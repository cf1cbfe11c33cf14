#include "sudoku/solver/search.hpp"

#include <algorithm>
#include <cassert>
#include <deque>
#include <optional>
#include <utility>

#include "core/jobs.hpp"
#include "sudoku/solver/matching.hpp"
#include "sudoku/solver/oracle.hpp"

namespace tessera::sudoku::solver {
namespace {

constexpr std::uint64_t nodes_between_polls = 1024;

class Search {
 public:
  Search(Board board, SearchPlan plan, const Control& control)
      : root_(std::move(board)), plan_(std::move(plan)), control_(control) {
    plan_.guide.resize(root_.houses().cell_count(), 1);
  }

  SearchResult run() {
    boards_.push_back(root_);
    descend(0, plan_.interchangeable, 1);
    // Early guesses may have led somewhere very hard: ask about the whole board instead.
    if (is_lost() && result_.found.complete && may_have_solution()) {
      boards_[0] = root_;
      descend(0, plan_.interchangeable, 1);
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_lost() const {
    return dead_ends_ > plan_.patience && result_.found.solutions == 0;
  }

  [[nodiscard]] bool is_over() const {
    return !result_.found.complete || result_.found.solutions == plan_.limit || is_lost();
  }

  /// Each solution below stands for `weight` of them, by renaming interchangeable digits.
  void descend(std::size_t depth, Mask interchangeable, std::uint64_t weight) {
    if (boards_.size() == depth + 1) boards_.push_back(root_);
    Board& board = boards_[depth];
    const std::size_t inherited = path_.size();
    while (!is_over() && is_alive(board)) {
      const int cell = board.tightest_cell();
      if (cell < 0) {
        record_solution(board, weight);
        break;
      }
      const Mask digit = digit_to_try(board, cell);
      const Mask alike = (digit & interchangeable) != 0 ? interchangeable : digit;
      const auto ways = static_cast<std::uint64_t>(size_of(alike));
      boards_[depth + 1] = board;
      boards_[depth + 1].keep(cell, digit);
      path_.push_back({cell, digit});
      descend(depth + 1, interchangeable & ~digit,
              weight > plan_.limit / ways ? plan_.limit : weight * ways);
      path_.back().digits = ~alike;
      board.keep(cell, ~alike);
    }
    path_.resize(inherited);
  }

  /// The guide's digit, or else the next candidate after it.
  [[nodiscard]] Mask digit_to_try(const Board& board, int cell) const {
    const Mask onward = board.candidates(cell) & (~Mask{0} << (plan_.guide[cell] - 1));
    return only(first(onward != 0 ? onward : board.candidates(cell)));
  }

  bool is_alive(Board& board) {
    if (++nodes_ % nodes_between_polls == 0 && must_stop(control_)) return stop();
    if (board.settle()) {
      if (dead_ends_ <= plan_.patience) return true;
      return may_have_solution();
    }
    ++dead_ends_;
    if (plan_.budget == 0) return stop();
    --plan_.budget;
    return false;
  }

  bool may_have_solution() {
    if (!oracle_) {
      Board pruned = root_;
      if (!prune_by_matching(pruned)) return false;
      oracle_.emplace(std::move(pruned), plan_.guide);
    }
    const Reply reply = oracle_->ask(path_, plan_.guide, plan_.budget, control_);
    if (reply == Reply::stopped) return stop();
    if (reply == Reply::yes) dead_ends_ = 0;
    return reply == Reply::yes;
  }

  void record_solution(const Board& board, std::uint64_t weight) {
    dead_ends_ = 0;
    result_.found.solutions += std::min(weight, plan_.limit - result_.found.solutions);
    if (result_.solution.empty()) result_.solution = board.digits();
    if (plan_.on_solution) plan_.on_solution(board);
  }

  bool stop() {
    result_.found.complete = false;
    return false;
  }

  Board root_;
  SearchPlan plan_;
  const Control& control_;
  std::deque<Board> boards_;  ///< By depth.
  std::vector<Restriction> path_;
  std::optional<Oracle> oracle_;
  std::uint64_t nodes_ = 0;
  std::uint64_t dead_ends_ = 0;  ///< Since the last solution.
  SearchResult result_;
};

}  // namespace

Mask unused_digits(const Grid& puzzle) {
  Mask unused = only(puzzle.box.size()) - 1;
  for (const int clue : puzzle.cells) unused &= ~digit_of_clue(clue);
  return unused;
}

SearchResult search(Board board, SearchPlan plan, const Control& control) {
  assert(plan.limit > 0 && (!plan.on_solution || plan.interchangeable == 0));
  if (!board.settle()) return {};
  return Search(std::move(board), std::move(plan), control).run();
}

}  // namespace tessera::sudoku::solver
