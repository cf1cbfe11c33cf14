#include "pack/proofs/crowd.hpp"

#include <algorithm>
#include <numeric>

namespace tessera::pack {
namespace {

// With more pieces, or no room to spare, the search of the whole puzzle is the better one.
constexpr int max_copies = 10;

/// Copies that are still to be placed, and where they can go.
struct Waiting {
  const Pool* pool = nullptr;
  int copies = 0;
  std::vector<std::uint32_t> placements;
};

using Crowd = std::vector<Waiting>;

class CrowdSearch {
 public:
  CrowdSearch(int area, Effort& effort) : area_(area), effort_(effort), floor_(effort.left() / 2) {}

  /// Also true when the effort runs out.
  bool may_fit(Crowd crowd) {
    if (crowd.empty() || effort_.left() <= floor_) return true;
    if (!has_room(crowd)) return false;
    Waiting& next = *std::min_element(crowd.begin(), crowd.end(), [](auto& a, auto& b) {
      return a.placements.size() < b.placements.size();
    });
    --next.copies;
    // Later copies take only the placements that are left, so they are never permuted.
    while (std::ssize(next.placements) > next.copies) {
      const std::span<const Run> runs = next.pool->runs_of(next.placements.back());
      next.placements.pop_back();
      if (may_fit(clear_of(runs, crowd))) return true;
    }
    return false;
  }

 private:
  static bool overlap(std::span<const Run> a, std::span<const Run> b, std::uint64_t& steps) {
    for (auto x = a.begin(), y = b.begin(); x != a.end() && y != b.end(); ++steps) {
      if (x->begin < y->end && y->begin < x->end) return true;
      ++(x->end <= y->begin ? x : y);
    }
    return false;
  }

  Crowd clear_of(std::span<const Run> taken, const Crowd& crowd) {
    Crowd rest;
    for (const Waiting& waiting : crowd) {
      if (waiting.copies == 0) continue;
      std::uint64_t steps = 25 + waiting.placements.size();
      rest.push_back({waiting.pool, waiting.copies, {}});
      for (const std::uint32_t placement : waiting.placements) {
        if (overlap(taken, waiting.pool->runs_of(placement), steps)) continue;
        rest.back().placements.push_back(placement);
      }
      effort_.spend(2 * steps);
      if (std::ssize(rest.back().placements) < waiting.copies) break;
    }
    return rest;
  }

  /// Whether there are enough placements, and they reach enough cells.
  bool has_room(const Crowd& crowd) {
    if (std::ssize(crowd.back().placements) < crowd.back().copies) return false;
    effort_.spend(100 + area_);
    std::vector<int> covers(area_ + 1);
    int needed = 0;
    for (const Waiting& waiting : crowd) {
      needed += waiting.copies * waiting.pool->supply.size;
      for (const std::uint32_t placement : waiting.placements) {
        add_along(waiting.pool->runs_of(placement), 1, covers);
      }
    }
    std::partial_sum(covers.begin(), covers.end(), covers.begin());
    return std::ssize(covers) - std::count(covers.begin(), covers.end(), 0) >= needed;
  }

  int area_;
  Effort& effort_;
  std::uint64_t floor_;
};

}  // namespace

std::vector<int> find_crowd(const Room& board, Effort& effort) {
  std::vector<const Pool*> pools;
  for (const Pool& pool : board.pools) {
    if (pool.stated.min > 0) pools.push_back(&pool);
  }
  std::stable_sort(pools.begin(), pools.end(),
                   [](const Pool* a, const Pool* b) { return a->stated.size > b->stated.size; });
  CrowdSearch search(board.area(), effort);
  Crowd crowd;
  std::vector<int> pieces;
  int copies = 0;
  int area = 0;
  for (const Pool* pool : pools) {
    copies += pool->stated.min;
    area += pool->stated.min * pool->stated.size;
    if (copies > max_copies || area >= board.area()) break;
    crowd.push_back({pool, pool->stated.min, std::vector<std::uint32_t>(pool->placements())});
    std::iota(crowd.back().placements.begin(), crowd.back().placements.end(), 0);
    pieces.insert(pieces.end(), pool->pieces.begin(), pool->pieces.end());
    if (!search.may_fit(crowd)) return pieces;
  }
  return {};
}

}  // namespace tessera::pack
