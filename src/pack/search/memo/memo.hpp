#pragma once

#include <cstdint>

#include "pack/counting/big_count.hpp"
#include "pack/model/cover.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

struct MemoCount {
  BigCount solutions;  ///< A lower bound when not complete.
  bool complete = false;
  std::uint64_t moves = 0;
  std::uint64_t evictions = 0;
};

/// Counts without listing: sweeps the board cell by cell, and merges partial packings that leave
/// the same cells and pieces. Gives up after `max_moves`, or when `control` says so.
MemoCount count_by_memo(const Cover& cover, double max_moves, const Control& control);

}  // namespace tessera::pack
