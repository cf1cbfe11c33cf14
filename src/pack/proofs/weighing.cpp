#include "pack/proofs/weighing.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace tessera::pack {
namespace {

using Rule = Evidence::Rule;

/// Makes a weight w into `scale` * w - `shift`.
using Change = std::pair<std::int64_t, std::int64_t>;

/// Keeps every weight, and the total of any board, within an int.
constexpr std::int64_t max_weight = 1 << 18;

/// Whether the pieces take more than the total, with every weight multiplied by `sign`.
bool must_exceed(const Sums& sums, const Counts& counts, int sign) {
  std::int64_t taken = 0;
  for (std::size_t pool = 0; pool < counts.size(); ++pool) {
    const std::int64_t least = sign > 0 ? sums.takes[pool].least : -sums.takes[pool].most;
    if (least < 0 && counts[pool].max == unlimited) return false;
    taken += least * (least < 0 ? counts[pool].max : counts[pool].min);
  }
  return taken > sign * sums.total;
}

std::set<Change> changes_for(const Sums& sums, const Counts& counts) {
  std::set<Change> changes;
  for (std::size_t pool = 0; pool < counts.size(); ++pool) {
    if (counts[pool].min == counts[pool].max) continue;
    for (const std::int64_t take : {sums.takes[pool].least, sums.takes[pool].most}) {
      const std::int64_t common = std::gcd(take, counts[pool].size);
      if (take != 0) changes.emplace(counts[pool].size / common, take / common);
    }
  }
  return changes;
}

Sums changed(Sums sums, const Counts& counts, std::int64_t area, Change change) {
  const auto [scale, shift] = change;
  sums.total = scale * sums.total - shift * area;
  for (std::size_t pool = 0; pool < counts.size(); ++pool) {
    Take& take = sums.takes[pool];
    const std::int64_t lost = shift * counts[pool].size;
    take = {scale * take.least - lost, scale * take.most - lost, scale * take.step};
  }
  return sums;
}

}  // namespace

void Take::widen(const Take& other) {
  if (step != 1) step = std::gcd(std::gcd(step, other.step), other.least - least);
  least = std::min(least, other.least);
  most = std::max(most, other.most);
}

Weighing weigh(const Room& room, std::vector<int> weights, std::string colouring) {
  std::vector<int> before(weights.size() + 1);
  std::partial_sum(weights.begin(), weights.end(), before.begin() + 1);
  Sums sums{before.back(), {}};
  for (const Pool& pool : room.pools) {
    const int first = weight_of(pool.runs_of(0), before);
    Take take{first, first, 0};
    for (std::size_t placement = 1; placement < pool.placements(); ++placement) {
      const int weight = weight_of(pool.runs_of(placement), before);
      if (weight != take.least && weight != take.most) take.widen({weight, weight, 0});
    }
    sums.takes.push_back(take);
  }
  return {std::move(colouring), std::move(weights), std::move(sums)};
}

std::int64_t modulus_of(const Sums& sums, const Counts& counts) {
  std::int64_t modulus = 0;
  for (std::size_t pool = 0; pool < counts.size() && modulus != 1; ++pool) {
    if (counts[pool].max > 0) modulus = std::gcd(modulus, sums.takes[pool].step);
    if (counts[pool].max > counts[pool].min) modulus = std::gcd(modulus, sums.takes[pool].least);
  }
  return modulus;
}

std::optional<Rule> broken_rule(const Sums& sums, const Counts& counts) {
  if (must_exceed(sums, counts, 1)) return Rule::too_light;
  if (must_exceed(sums, counts, -1)) return Rule::too_heavy;
  std::int64_t rest = sums.total;
  for (std::size_t pool = 0; pool < counts.size(); ++pool) {
    rest -= counts[pool].min * sums.takes[pool].least;
  }
  const std::int64_t modulus = modulus_of(sums, counts);
  if (modulus != 0 && rest % modulus != 0) return Rule::remainder;
  return std::nullopt;
}

std::optional<Weighing> as_proof(const Weighing& weighing, const Counts& counts, Effort& effort) {
  if (broken_rule(weighing.sums, counts)) return weighing;
  const std::set<Change> changes = changes_for(weighing.sums, counts);
  effort.spend((changes.size() + 1) * (50 + 20 * counts.size()));
  for (const Change& change : changes) {
    Sums sums = changed(weighing.sums, counts, std::ssize(weighing.weights), change);
    if (!broken_rule(sums, counts)) continue;
    Weighing proof{weighing.colouring, {}, std::move(sums)};
    for (const int weight : weighing.weights) {
      const std::int64_t scaled = change.first * weight - change.second;
      if (std::abs(scaled) > max_weight) return std::nullopt;
      proof.weights.push_back(static_cast<int>(scaled));
    }
    return proof;
  }
  return std::nullopt;
}

}  // namespace tessera::pack
