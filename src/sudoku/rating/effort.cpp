// A person spends most of the time looking for a move, and looks longer the more cells are left
// and the fewer moves are open. All of it is in integers, so that every machine agrees.

#include "sudoku/rating/effort.hpp"

#include <cassert>
#include <cstdint>
#include <vector>

#include "core/random.hpp"

namespace tessera::sudoku::techniques {
namespace {

constexpr int plays = 16;

/// How readily a single is seen: hidden in a box, a row, a column or another house, and naked.
constexpr std::array hidden_visibility = {8, 4, 4, 4};
constexpr int naked_visibility = 1;

/// Costs are in these fractions of a point: the cost of one empty cell with one box single open.
constexpr std::int64_t point = 1 << 12;

/// One run through the puzzle that takes the open singles in random order.
class Play {
 public:
  Play(const Board& start, const Grid& solution)
      : board_(start), solution_(&solution), visibility_(start.houses().cell_count()) {
    for (int cell = 0; cell < board_.houses().cell_count(); ++cell) notice_naked(cell);
    for (int house = 0; house < board_.houses().count(); ++house) {
      for (int digit = 0; digit < board_.size(); ++digit) {
        notice_hidden(house, board_.houses().kind(house), digit);
      }
    }
  }

  /// Singles end in the same board in any order, so when none is open the play knows at least what
  /// the path knew, and can take the path's next move that still tells it something.
  std::int64_t cost(std::span<const Move> path, Random random) {
    std::int64_t total = 0;
    auto move = path.begin();
    while (board_.empty_cells() > 0) {
      const std::int64_t cells_left = board_.empty_cells() * point;
      if (open_visibility_ > 0) {
        total += cells_left * hidden_visibility[boxes] / open_visibility_;
        fill(pick(random));
      } else {
        assert(move != path.end());
        if (follow(*move)) total += cells_left * move->rating / 2;
        ++move;
      }
    }
    return total;
  }

 private:
  void notice(int cell, int visibility) {
    if (visibility_[cell] == 0) open_cells_.push_back(cell);
    visibility_[cell] += visibility;
    open_visibility_ += visibility;
  }

  void notice_naked(int cell) {
    if (exactly_one(board_.digits(cell))) notice(cell, naked_visibility);
  }

  void notice_hidden(int house, Kind kind, int digit) {
    const Mask spots = board_.spots(house, digit);
    if (exactly_one(spots))
      notice(board_.houses().cell(house, first(spots)), hidden_visibility[kind]);
  }

  /// An open cell, the more likely the more visible it is.
  int pick(Random& random) const {
    auto open = open_cells_.begin();
    for (int lot = random.below(open_visibility_); lot >= visibility_[*open]; ++open) {
      lot -= visibility_[*open];
    }
    return *open;
  }

  void remove(Mark mark) {
    board_.remove(mark);
    notice_naked(mark.cell);
    for (const Kind kind : all_kinds) {
      notice_hidden(board_.houses().house_of(mark.cell, kind), kind, mark.digit);
    }
    for (const int house : board_.houses().houses_of(mark.cell).subspan(all_kinds.size())) {
      notice_hidden(house, extras, mark.digit);
    }
  }

  /// The true mark goes last, so that no false one is ever left looking like a single.
  void fill(int cell) {
    const int digit = solution_->cells[cell] - 1;
    for (const int other : Members(board_.digits(cell) & ~only(digit))) remove({cell, other});
    board_.for_each_rival(cell, digit, [&](int rival) { remove({rival, digit}); });
    board_.place({cell, digit});
    open_visibility_ -= visibility_[cell];
    std::erase(open_cells_, cell);
  }

  /// Plays what is new in a move of the path, and returns whether anything was.
  bool follow(const Move& move) {
    bool is_new = move.placed && board_.allows(*move.placed);
    if (is_new) fill(move.placed->cell);
    for (const Mark mark : move.removed) {
      if (!board_.allows(mark)) continue;
      remove(mark);
      is_new = true;
    }
    return is_new;
  }

  Board board_;
  const Grid* solution_;
  std::vector<int> visibility_;  ///< By cell: the sum over the singles that fill it.
  std::vector<int> open_cells_;
  int open_visibility_ = 0;
};

}  // namespace

int effort(const Board& start, const Grid& solution, std::span<const Move> path) {
  const Play fresh(start, solution);
  std::int64_t total = 0;
  for (int play = 0; play < plays; ++play) total += Play(fresh).cost(path, Random(0, play));
  return static_cast<int>((total / plays + point / 2) / point);
}

}  // namespace tessera::sudoku::techniques
