#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "pack/proofs/weighing.hpp"

namespace tessera::pack {

/// Gives a cell the colour (row, column, layer) . `steps` modulo `colours`.
struct Colouring {
  std::string_view name;
  std::array<int, 3> steps;
  int colours;
};

/// The checkerboard colouring, or what stands for it on a grid that has none.
Colouring checkerboard_of(GridKind grid);

/// The classic colourings of a room, one colour at a time and the simplest first, and then the
/// cells that each large piece must cover: as many as `allowance` of the effort pays for.
std::vector<Weighing> weigh_colourings(const Room& room, std::uint64_t allowance, Effort& effort);

}  // namespace tessera::pack
