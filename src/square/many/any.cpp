#include <optional>
#include <utility>

#include "core/jobs.hpp"
#include "square/exact.hpp"
#include "square/many/bands.hpp"
#include "square/many/lower_bound.hpp"
#include "square/many/windows.hpp"
#include "tessera/square.hpp"

namespace tessera::square {
namespace {

/// Without a deadline, no fresh try at a side starts once it has cost this much.
constexpr std::uint64_t nodes_a_side = 3'000'000;

std::optional<Floor> try_side(const Supply& supply, int side, const Control& control,
                              std::uint64_t& nodes) {
  const std::uint64_t last_node = nodes + nodes_a_side;
  for (std::uint64_t seed = 0; (control.deadline || nodes < last_node) && !must_stop(control);
       ++seed) {
    if (std::optional<Floor> floor = pack_by_windows(supply, side, seed, control, nodes))
      return floor;
    if (control.on_progress) control.on_progress({std::nullopt, nodes, 0});
  }
  return std::nullopt;
}

Square pack_many(std::span<const int> pieces, const Control& control) {
  const Supply supply(pieces);
  const int bound = lower_bound_of_side(supply);
  std::uint64_t nodes = 0;
  // Each square that is found costs little, and only the last try is long, so work downward.
  Floor best = pack_in_bands(supply, bound);
  while (best.side() > bound) {
    std::optional<Floor> smaller = try_side(supply, best.side() - 1, control, nodes);
    if (!smaller) break;
    best = std::move(*smaller);
  }
  Square square = to_square(pieces, best.placed(), best.side(), bound);
  square.nodes = nodes;
  return square;
}

}  // namespace
}  // namespace tessera::square

tessera::Square tessera::any_smallest_square(std::span<const Tetromino> pieces,
                                             const Control& control) {
  using namespace square;
  const std::vector<int> piece_shapes = shapes_of(pieces, max_pieces);
  if (std::ssize(pieces) > max_canonical_pieces) return pack_many(piece_shapes, control);
  return exact_square(piece_shapes, Goal::any, control);
}
