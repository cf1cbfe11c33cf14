#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "core/jobs.hpp"
#include "geometry/shape.hpp"
#include "pack/model/limits.hpp"
#include "pack/model/validate.hpp"
#include "tessera/error.hpp"
#include "tessera/pack.hpp"

namespace tessera {
namespace {

constexpr int unhurried_tries = 8;
constexpr int max_side = 64;
static_assert(max_side * max_side == pack::max_board_cells);

/// No smaller square has the area of the pieces, or the length of the longest.
int least_side(const std::vector<Piece>& pieces) {
  std::int64_t area = 0;
  int side = 0;
  for (int kind = 0; kind < std::ssize(pieces); ++kind) {
    if (pieces[kind].min_count == 0) continue;
    const Cell box = geometry::extent(pieces[kind].cells);
    if (box.layer > 1) throw InputError(pack::describe(pieces, kind) + " is not flat");
    area += pieces[kind].min_count * std::ssize(pieces[kind].cells);
    side = std::max({side, box.row, box.column});
  }
  if (area == 0) throw InputError("there are no pieces to place");
  while (side <= max_side && side * side < area) ++side;
  if (side > max_side) {
    throw InputError(
        fmt::format("the pieces need a square larger than the limit of {0}x{0}", max_side));
  }
  return side;
}

/// Drops pieces into a square one by one, each where its last cell comes first.
class GreedyPacker {
 public:
  explicit GreedyPacker(int side) : side_(side), filled_(side * side) {}

  bool add(int kind, const Piece& piece) {
    const std::vector<geometry::Shape> shapes =
        geometry::orientations(piece.cells, piece.turn, false);
    int last = 0;
    for (int copy = 0; copy < piece.min_count; ++copy) {
      while (std::none_of(shapes.begin(), shapes.end(), [&](const geometry::Shape& shape) {
        return place(kind, shape, {last / side_, last % side_});
      })) {
        if (++last == side_ * side_) return false;
      }
    }
    return true;
  }

  std::vector<Placement> placements;

 private:
  bool place(int kind, const geometry::Shape& shape, Cell last) {
    const Cell slide = geometry::minus(last, shape.back());
    const auto is_free = [&](Cell cell) {
      const Cell at = geometry::plus(cell, slide);
      return at.row >= 0 && at.column >= 0 && at.column < side_ &&
             !filled_[at.row * side_ + at.column];
    };
    if (!std::all_of(shape.begin(), shape.end(), is_free)) return false;
    placements.push_back({kind, shape});
    for (Cell& cell : placements.back().cells) {
      cell = geometry::plus(cell, slide);
      filled_[cell.row * side_ + cell.column] = true;
    }
    return true;
  }

  int side_;
  std::vector<bool> filled_;
};

/// A quick packing, large pieces first, to fall back on.
Square greedy_square(const std::vector<Piece>& pieces, int side, const Control& control) {
  std::vector<int> order(pieces.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int a, int b) { return pieces[a].cells.size() > pieces[b].cells.size(); });
  for (int tries = 1;; ++tries) {
    GreedyPacker packer(side);
    if (std::all_of(order.begin(), order.end(),
                    [&](int kind) { return packer.add(kind, pieces[kind]); })) {
      return {.side = side, .placements = std::move(packer.placements)};
    }
    // Even a stopped search needs this packing, so it only hurries.
    side += 1 + (tries >= unhurried_tries && must_stop(control) ? side / 4 : side / max_side);
  }
}

Puzzle in_square(std::vector<Piece> pieces, int side) {
  Puzzle puzzle;
  for (Piece& piece : pieces) piece.max_count = piece.min_count;
  puzzle.pieces = std::move(pieces);
  for (int cell = 0; cell < side * side; ++cell)
    puzzle.board.push_back({{cell / side, cell % side}, true});
  return puzzle;
}

}  // namespace

Square smallest_square_for(const std::vector<Piece>& pieces, const Control& control) {
  pack::validate(pieces);
  const int least = least_side(pieces);
  Square best = greedy_square(pieces, least, control);
  for (best.lower_bound = least; best.lower_bound < best.side; ++best.lower_bound) {
    const int side = best.lower_bound;
    const auto keep = [&](const Solution& solution) {
      best.side = side;
      best.placements = solution;
      return false;
    };
    const Listing listing = solve(in_square(pieces, side), keep, Symmetry::none, control);
    best.nodes += listing.nodes;
    if (listing.solutions > 0 || !listing.complete) break;
  }
  best.proven = best.complete = best.side == best.lower_bound;
  std::stable_sort(best.placements.begin(), best.placements.end(),
                   [](const Placement& a, const Placement& b) { return a.piece < b.piece; });
  return best;
}

}  // namespace tessera
