#include "pack/proofs/contest.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace tessera::pack {
namespace {

/// `refute(n)` for the greatest n from 0 to `last` that it is found to succeed for, in strides that
/// double. It fails at once if 0 does.
template <class Refute>
std::optional<Finding> furthest(int last, Refute refute) {
  std::optional<Finding> best;
  for (int reached = -1, stride = 1; stride > 0;) {
    std::optional<Finding> finding;
    if (reached + stride <= last) finding = refute(reached + stride);
    if (finding) {
      best = std::move(finding);
      reached += stride;
      stride *= 2;
    } else {
      last = std::min(last, reached + stride - 1);
      stride /= 2;
    }
  }
  return best;
}

bool has_any(const Room& room, const std::vector<int>& numbers) {
  return std::any_of(room.pools.begin(), room.pools.end(), [&](const Pool& pool) {
    return std::binary_search(numbers.begin(), numbers.end(), pool.number);
  });
}

/// Each pool alone; and for each size, the pools that are no multiple of it, one of which any room
/// needs if its own area is none.
std::set<std::vector<int>> scarce_candidates(const Room& board) {
  std::set<std::vector<int>> candidates;
  for (const Pool& pool : board.pools) {
    candidates.insert({pool.number});
    std::vector<int> odd;
    for (const Pool& other : board.pools) {
      if (other.supply.size % pool.supply.size != 0) odd.push_back(other.number);
    }
    if (!odd.empty()) candidates.insert(odd);
  }
  return candidates;
}

class Referee {
 public:
  Referee(const Room& board, const std::vector<Room>& rooms, Means means, Examiner& examiner)
      : board_(board), rooms_(rooms), means_(means), examiner_(examiner) {}

  std::optional<Contest> too_few(const std::vector<int>& pools) {
    Contest contest;
    for (const int number : pools) {
      const Pool& pool = board_.pools[number];
      contest.terms.pieces.insert(contest.terms.pieces.end(), pool.pieces.begin(),
                                  pool.pieces.end());
      contest.terms.count += pool.supply.max;
    }
    int left = contest.terms.count;
    for (const Room& room : rooms_) {
      if (!has_any(room, pools)) continue;
      std::optional<Finding> finding = furthest(left, [&](int copies) {
        return examiner_.refute(room, {pools, 0, copies}, means_);
      });
      if (!finding) continue;
      left -= limit_of(*finding);
      contest.findings.push_back(std::move(*finding));
      if (left < 0) return contest;
    }
    return std::nullopt;
  }

  std::optional<Contest> too_many(const Pool& pool) {
    Contest contest{{pool.pieces, false, pool.supply.min}, {}};
    int left = pool.supply.min;
    for (const Room& room : rooms_) {
      if (!has_any(room, {pool.number})) continue;
      const int excess = std::min(left, room.area() / pool.supply.size + 1);
      std::optional<Finding> finding = furthest(excess - 1, [&](int fewer) {
        return examiner_.refute(room, {{pool.number}, excess - fewer, unlimited}, means_);
      });
      if (!finding) return std::nullopt;
      left -= limit_of(*finding);
      contest.findings.push_back(std::move(*finding));
    }
    return contest;
  }

 private:
  const Room& board_;
  const std::vector<Room>& rooms_;
  Means means_;
  Examiner& examiner_;
};

}  // namespace

std::optional<Contest> find_contest(const Room& board, const std::vector<Room>& rooms, Means means,
                                    Examiner& examiner) {
  if (rooms.empty()) return std::nullopt;
  Referee referee(board, rooms, means, examiner);
  for (const Pool& pool : board.pools) {
    if (pool.stated.min == 0) continue;
    if (std::optional<Contest> contest = referee.too_many(pool)) return contest;
  }
  for (const std::vector<int>& pools : scarce_candidates(board)) {
    if (std::optional<Contest> contest = referee.too_few(pools)) return contest;
  }
  return std::nullopt;
}

int limit_of(const Finding& finding) {
  return finding.supposed.min > 0 ? finding.supposed.min - 1 : finding.supposed.max + 1;
}

}  // namespace tessera::pack
