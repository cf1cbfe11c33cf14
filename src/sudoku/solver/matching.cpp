#include "sudoku/solver/matching.hpp"

#include <bit>
#include <utility>

namespace tessera::sudoku::solver {
namespace {

/// For each item on the left, the set of items on the right that it may be paired with.
using Links = std::array<Mask, max_size>;
using Partners = std::array<int, max_size>;

/// Finds `left` a partner, moving others along as needed.
bool pair_up(int left, const Links& links, std::uint32_t& visited, Partners& left_of) {
  while (const std::uint32_t fresh = links[left] & ~visited) {
    const int right = std::countr_zero(fresh);
    visited |= 1U << right;
    if (left_of[right] < 0 || pair_up(left_of[right], links, visited, left_of)) {
      left_of[right] = left;
      return true;
    }
  }
  return false;
}

/// The links that some complete pairing uses: those of one pairing, and those on a cycle that
/// alternates with it (Berge's lemma). None if there is no complete pairing.
Links usable(const Links& links, int size) {
  Partners left_of;
  left_of.fill(-1);
  for (int left = 0; left < size; ++left) {
    std::uint32_t visited = 0;
    if (!pair_up(left, links, visited, left_of)) return {};
  }
  Links reaches{};
  for (int right = 0; right < size; ++right) reaches[right] = links[left_of[right]];
  for (int via = 0; via < size; ++via) {
    for (std::uint32_t& reached : reaches) reached |= (reached >> via & 1) != 0 ? reaches[via] : 0;
  }
  Links kept{};
  for (int right = 0; right < size; ++right) {
    for (int other = 0; other < size; ++other) {
      kept[left_of[right]] |= (reaches[other] >> right & 1) << other & links[left_of[right]];
    }
  }
  return kept;
}

/// Each returns whether it removed a candidate.
bool prune_house(Board& board, int house) {
  const auto cells = board.houses().cells(house);
  const int size = board.houses().size();
  Links links{};
  for (int seat = 0; seat < size; ++seat) links[seat] = board.candidates(cells[seat]);
  const Links kept = usable(links, size);
  for (int seat = 0; seat < size; ++seat) board.keep(cells[seat], kept[seat]);
  return kept != links;
}

bool prune_digit(Board& board, Mask digit, Kind left_kind, Kind right_kind) {
  const Houses& houses = board.houses();
  const auto link_of = [&](int cell) {
    return std::pair(houses.house_of(cell, left_kind) - houses.house(left_kind, 0),
                     only(houses.house_of(cell, right_kind) - houses.house(right_kind, 0)));
  };
  Links links{};
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    const auto [left, right] = link_of(cell);
    if ((board.candidates(cell) & digit) != 0) links[left] |= right;
  }
  const Links kept = usable(links, houses.size());
  if (kept == links) return false;
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    const auto [left, right] = link_of(cell);
    if ((kept[left] & right) == 0) board.keep(cell, ~digit);
  }
  return true;
}

}  // namespace

bool prune_by_matching(Board& board) {
  const int size = board.houses().size();
  for (bool pruned = true; pruned;) {
    if (!board.settle()) return false;
    pruned = false;
    for (int house = 0; house < board.houses().count(); ++house)
      pruned |= prune_house(board, house);
    for (int digit = 0; digit < size; ++digit) {
      for (const auto& [left_kind, right_kind] :
           {std::pair{rows, columns}, {rows, boxes}, {columns, boxes}}) {
        pruned |= prune_digit(board, only(digit), left_kind, right_kind);
      }
    }
  }
  return true;
}

}  // namespace tessera::sudoku::solver
