// Take a loop of empty cells with two in each house that it touches. If it held only two digits,
// they could be exchanged and the puzzle would have two solutions. A loop of four is a rectangle.

#include <algorithm>

#include <fmt/core.h>

#include "sudoku/techniques/escapes.hpp"
#include "sudoku/techniques/patterns.hpp"
#include "sudoku/techniques/subsets.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

constexpr std::size_t longest_loop = 14;

/// The hidden form of type 3: at most one of two escapes holds a digit of the pair, so the pair
/// and `size` - 2 more digits fill all their other spots, if those are only `size` - 1.
std::optional<Consequence> hidden_with(const Board& board, int house, Mask spots, Mask pair,
                                       Mask extra, int size) {
  std::optional<Consequence> found;
  Mask start = 0;
  for (const int digit : Members(pair)) start |= board.spots(house, digit);
  find_subset(board.spots_by_digit(house), {size - 2, size + 1, start, pair | extra},
              [&](Mask more, Mask filled) {
                const Mask others = board.houses().all_digits() & ~(pair | more);
                auto removed = marks_in(board, house, filled & ~spots, others);
                if (removed.empty()) return false;
                found = {
                    3, size - 1, std::move(removed), [=](const Houses& houses) {
                      const std::vector<int> cells = houses.cells(house, filled & ~spots);
                      return Grounds{
                          fmt::format("{} then has room for {} only in the other of the two and {}",
                                      house_name(houses, house), digit_names(pair | more),
                                      cell_names(houses, cells)),
                          cells};
                    }};
                return true;
              });
  return found;
}

/// Walks along rows and columns in turn, from each cell that has only two marks.
class LoopSearch {
 public:
  explicit LoopSearch(const Board& board) : board_(board), houses_(board.houses()) {}

  std::optional<Move> run() {
    for (const int start : board_.bivalue_cells()) {
      pair_ = board_.digits(start);
      visit(start, {});
    }
    return std::move(best_);
  }

 private:
  /// What the loop has met so far.
  struct Trail {
    Mask rows = 0;
    Mask columns = 0;
    std::array<Mask, 2> boxes{};  ///< Of the cells at even and at odd places.
    Mask extra = 0;
    int escapes = 0;
  };

  void visit(int cell, Trail trail) {
    const Mask extra = board_.digits(cell) & ~pair_;
    Mask& boxes_met = trail.boxes[loop_.size() % 2];
    trail.extra |= extra;
    trail.escapes += extra != 0 ? 1 : 0;
    if (has(boxes_met, houses_.house_of(cell, boxes))) return;
    if (trail.escapes > 2 && several(trail.extra)) return;
    if (extra == 0 && !loop_.empty() && cell < loop_[0]) return;  // Found from that cell.
    boxes_met |= only(houses_.house_of(cell, boxes));
    trail.rows |= only(houses_.spot_of(cell, columns));
    trail.columns |= only(houses_.spot_of(cell, rows));

    loop_.push_back(cell);
    if (loop_.size() > 1 && houses_.spot_of(cell, rows) == houses_.spot_of(loop_[0], rows)) {
      if (trail.boxes[0] == trail.boxes[1]) conclude(trail.extra);
    } else if (loop_.size() < longest_loop) {
      walk_on(cell, trail);
    }
    loop_.pop_back();
  }

  void walk_on(int cell, const Trail& trail) {
    const bool along_row = loop_.size() % 2 == 1;
    const int line = houses_.house_of(cell, along_row ? rows : columns);
    const Mask home = loop_.size() > 1 ? only(houses_.spot_of(loop_[0], rows)) : 0;
    Mask spots = along_row ? ~trail.columns | home : ~trail.rows;
    for (const int digit : Members(pair_)) spots &= board_.spots(line, digit);
    for (const int spot : Members(spots)) visit(houses_.cell(line, spot), trail);
  }

  void conclude(Mask extra) {
    std::vector<Escape> escapes;
    for (const int cell : loop_) {
      if (board_.digits(cell) != pair_) escapes.push_back({cell, board_.digits(cell) & ~pair_});
    }
    if (escapes.empty()) return;
    offer(escapes, follow_escapes(board_, escapes));
    if (escapes.size() != 2 || !several(extra)) return;
    for (const Kind kind : all_kinds) {
      const int house = houses_.house_of(escapes[0].cell, kind);
      const Mask spots =
          houses_.spot_in(escapes[0].cell, house) | houses_.spot_in(escapes[1].cell, house);
      for (int size = 2; several(spots) && size < largest_escape_subset; ++size) {
        offer(escapes, hidden_with(board_, house, spots, pair_, extra, size));
      }
    }
  }

  void offer(const std::vector<Escape>& escapes, std::optional<Consequence> found) {
    if (!found) return;
    const int length = static_cast<int>(loop_.size());
    const int rating = (length >= 10 ? 50 : 43 + length / 2) + std::max(found->subset_size - 1, 0);
    if (best_ && std::pair(best_->rating, best_type_) <= std::pair(rating, found->type)) return;
    best_type_ = found->type;
    best_ = removing(
        length == 4 ? "unique rectangle" : "unique loop", rating, std::move(found->removed),
        [loop = loop_, pair = pair_, escapes, further = found->reason](const Houses& houses) {
          const Grounds ways_out = describe_escapes(houses, escapes, further);
          return Grounds{fmt::format("With only {} in {} there would be two solutions: {}",
                                     digit_names(pair), cell_names(houses, loop), ways_out.clause),
                         joined(loop, ways_out.cells)};
        });
  }

  const Board& board_;
  const Houses& houses_;
  Mask pair_ = 0;
  std::vector<int> loop_;
  std::optional<Move> best_;
  int best_type_ = 0;
};

}  // namespace

std::optional<Move> unique_loop(const Board& board) {
  return LoopSearch(board).run();
}

}  // namespace tessera::sudoku::techniques
