#include "grading/effort.hpp"

#include <cstdint>
#include <vector>

#include "square/shapes.hpp"

namespace tessera::grading {
namespace {

constexpr int max_side = 8;

/// One bit for each cell of an 8x8 board.
using Cells = std::uint64_t;

std::vector<Cells> placements_of(const square::Shape& shape, int side) {
  Cells in_corner = 0;
  for (const Cell& cell : shape.cells) in_corner |= Cells{1} << (max_side * cell.row + cell.column);
  std::vector<Cells> placements;
  for (int row = 0; row + shape.height <= side; ++row) {
    for (int column = 0; column + shape.width <= side; ++column) {
      placements.push_back(in_corner << (max_side * row + column));
    }
  }
  return placements;
}

bool place(std::span<const std::vector<Cells>> pieces, Cells covered, int& budget) {
  if (pieces.empty()) return true;
  for (const Cells placement : pieces.front()) {
    if ((placement & covered) != 0) continue;
    if (--budget < 0) return false;
    if (place(pieces.subspan(1), covered | placement, budget)) return true;
  }
  return false;
}

}  // namespace

std::optional<Effort> plain_effort(std::span<const Tetromino> pieces, int most_placements) {
  const int count = static_cast<int>(pieces.size());
  int budget = most_placements;
  for (int side = square::area_bound(count); side <= max_side && budget > 0; ++side) {
    std::vector<std::vector<Cells>> placements;
    for (const int shape : square::shapes_of(pieces, square::max_pieces)) {
      placements.push_back(placements_of(square::shapes[shape], side));
    }
    const int before = budget;
    if (place(placements, 0, budget)) {
      return Effort{side, most_placements - budget, before - budget > count};
    }
  }
  return std::nullopt;
}

}  // namespace tessera::grading
