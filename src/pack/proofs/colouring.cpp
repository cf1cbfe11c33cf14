#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

#include "pack/proofs/obstacles.hpp"
#include "pack/proofs/patterns.hpp"

namespace tessera::pack {
namespace {

/// Tried after the checkerboard.
constexpr std::array colourings = {
    Colouring{"a colouring of alternate rows", {1, 0, 0}, 2},
    Colouring{"a colouring of alternate columns", {0, 1, 0}, 2},
    Colouring{"a colouring of alternate layers", {0, 0, 1}, 2},
    Colouring{"a colouring of the diagonals in 3 colours", {1, 1, 1}, 3},
    Colouring{"a colouring of the diagonals in 3 colours", {1, -1, 1}, 3},
    Colouring{"a colouring of the diagonals in 4 colours", {1, 1, 1}, 4},
    Colouring{"a colouring of the diagonals in 4 colours", {1, -1, 1}, 4},
};

/// The cells of each colour in some set, 16 bits to a colour, so that one addition counts them all.
using Census = std::uint64_t;

int cells_of_colour(Census census, int colour) {
  return static_cast<std::uint16_t>(census >> (16 * colour));
}

/// How many cells of one colour a copy of some kind can cover.
struct Reach {
  Supply supply;
  int least = 0;
  int most = 0;
  int step = 0;  ///< All the numbers differ by multiples of this.
};

Reach reach_of(const Supply& supply, const std::vector<Census>& censuses, int colour) {
  Reach reach{supply, supply.size, 0, 0};
  for (const Census census : censuses) {
    const int cells = cells_of_colour(census, colour);
    reach.least = std::min(reach.least, cells);
    reach.most = std::max(reach.most, cells);
    reach.step = std::gcd(reach.step, cells - cells_of_colour(censuses.front(), colour));
  }
  return reach;
}

/// Whether the pieces could cover `wanted` cells of the colour, if they could be cut to fill the
/// slack with the richest in it.
bool can_reach(std::vector<Reach> reaches, std::int64_t slack, std::int64_t wanted) {
  std::sort(reaches.begin(), reaches.end(), [](const Reach& a, const Reach& b) {
    return a.most * b.supply.size > b.most * a.supply.size;
  });
  for (const auto& [supply, least, most, step] : reaches) {
    const std::int64_t extra =
        std::min<std::int64_t>(slack, (supply.max - supply.min) * supply.size);
    slack -= extra;
    wanted -= supply.min * most + extra * most / supply.size;
  }
  return wanted <= 0;
}

bool can_cover(std::vector<Reach> reaches, const Cover& cover, int wanted) {
  int step = 0;
  int rest = wanted;
  for (const Reach& reach : reaches) {
    step = std::gcd(step, reach.step);
    if (reach.supply.max > reach.supply.min) step = std::gcd(step, reach.least);
    rest -= reach.supply.min * reach.least;
  }
  if ((step == 0 ? rest : rest % step) != 0 || !can_reach(reaches, cover.slack(), wanted)) {
    return false;
  }
  for (Reach& reach : reaches) reach.most = reach.supply.size - reach.least;
  return can_reach(reaches, cover.slack(), cover.area - wanted);
}

bool forbids(const Colouring& colouring, const Layout& layout) {
  const Cover& cover = layout.cover;
  std::vector<Census> of_cell;
  for (const Cell cell : layout.open.cells()) {
    const std::array<int, 3> at = geometry::coordinates(cell);
    const int sum = std::inner_product(at.begin(), at.end(), colouring.steps.begin(), 0);
    const int colour = (sum % colouring.colours + colouring.colours) % colouring.colours;
    of_cell.push_back(Census{1} << (16 * colour));
  }
  std::vector<std::vector<Census>> of_kind(cover.kinds.size());
  for (Row row = 0; row < cover.rows(); ++row) {
    Census census = 0;
    for (const CellIndex cell : cover.cells_of(row)) census += of_cell[cell];
    std::vector<Census>& known = of_kind[cover.kind_of(row)];
    if (std::find(known.begin(), known.end(), census) == known.end()) known.push_back(census);
  }

  const Census board = std::reduce(of_cell.begin(), of_cell.end());
  for (int colour = 0; colour < colouring.colours; ++colour) {
    std::vector<Reach> reaches;
    for (std::size_t kind = 0; kind < cover.kinds.size(); ++kind) {
      const Supply& supply = cover.kinds[kind];
      if (supply.max > 0) reaches.push_back(reach_of(supply, of_kind[kind], colour));
    }
    if (!can_cover(reaches, cover, cells_of_colour(board, colour))) return true;
  }
  return false;
}

}  // namespace

std::optional<std::string> forbidding_colouring(const Layout& layout) {
  const Colouring checkerboard = checkerboard_of(layout.grid);
  if (forbids(checkerboard, layout)) return std::string(checkerboard.name);
  for (const Colouring& colouring : colourings) {
    if (forbids(colouring, layout)) return std::string(colouring.name);
  }
  return std::nullopt;
}

}  // namespace tessera::pack
