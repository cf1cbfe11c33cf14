#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/cpu.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku::solver {

/// The candidates of each cell of a 9x9, row by row: bit 0 is the digit 1.
using Nine = std::array<std::uint16_t, 81>;

inline constexpr std::uint16_t nine_digits = 0x1FF;

/// A 9x9 to be searched, and what the search found.
struct NineJob {
  Nine cells;  ///< Replaced by a solution if there is one.
  Count found = {};
  std::uint32_t guesses = 0;
};

Nine nine_of(const Grid& puzzle);
Grid grid_of(const Nine& solution);

/// Counts each job's solutions up to `limit`, which is not 0.
///
/// Each lane of a vector searches a different job, depth first. A lane that has finished takes the
/// next job, or at the end a branch that another lane has put aside, so one hard job fills the
/// lanes too. Which of several solutions is kept depends on `isa`; nothing else does.
void search_nines(std::span<NineJob> jobs, std::uint64_t limit, const Control& control,
                  Isa isa = best_isa());

}  // namespace tessera::sudoku::solver
