#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "square/sweep/route.hpp"
#include "square/sweep/tariff.hpp"

// Rationing. A search wastes its time on partial packings that use up the spare cells and the easy
// shapes early and are doomed late. Under a Tariff, no packing costs more than a total T. Cut the
// board into a ring of sectors, and give them allowances that sum to T + 1. By the cycle lemma
// every packing has a sector from which, going round, its cost so far always stays below the
// allowances so far. One search from each sector, held to that, therefore misses nothing. Prices
// and allowances affect only the speed.

namespace tessera::square {

/// The routes that go round the ring, one from each sector.
template <class Board>
std::vector<Route<Board>> ring_routes(const Board& free) {
  Cell sum;
  free.for_each([&](int cell) {
    sum = {sum.row + cell / Board::size, sum.column + cell % Board::size};
  });
  const int cells = free.count();
  const std::vector<int> ring = sorted_cells(free, [&](int row, int column) {
    return std::atan2(row * cells - sum.row, column * cells - sum.column);
  });
  std::vector<Route<Board>> routes;
  routes.reserve(stage_count);
  for (int start = 0; start < stage_count; ++start) routes.emplace_back(ring, start);
  return routes;
}

/// How far each sector's start lies from an even division of T + 1, as a share of it.
using Shifts = std::array<double, stage_count>;

/// The purse of the search that goes round from sector `start`.
template <class Board>
Purse ration(const Tariff<Board>& tariff, const Shifts& shifts, int start) {
  const int total = tariff.rationed().total;
  const auto allowances_before = [&](int sector) {
    const int within = sector % stage_count;
    const double share = 1.0 * within / stage_count + shifts[within];
    return std::lround(share * (total + 1)) + sector / stage_count * (total + 1L);
  };
  Purse::Amounts amounts;
  for (int stage = 0; stage + 1 < stage_count; ++stage) {
    const long allowed = allowances_before(start + stage + 1) - allowances_before(start);
    amounts[stage] = static_cast<std::int16_t>(std::clamp<long>(allowed - 1, -1, total));
  }
  amounts.back() = static_cast<std::int16_t>(tariff.weighed().total);
  return Purse(amounts);
}

}  // namespace tessera::square
