#include "pack/proofs/finding.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "pack/model/limits.hpp"

namespace tessera::pack {
namespace {

using Rule = Evidence::Rule;

Supply stated_supply(const Finding& finding, const Pool& pool) {
  Supply supply = finding.supposed.applied_to(pool.stated, pool);
  if (std::cmp_greater(supply.max, max_board_cells)) supply.max = unlimited;
  return supply;
}

/// Gives each pool back its stated supply, if the proof holds with that.
void widen_counts(Finding& finding) {
  for (std::size_t pool = 0; pool < finding.counts.size(); ++pool) {
    const Supply narrow = finding.counts[pool];
    finding.counts[pool] = stated_supply(finding, finding.room->pools[pool]);
    const bool holds = finding.weighing
                           ? broken_rule(finding.weighing->sums, finding.counts).has_value()
                           : !can_make_area(finding.counts, finding.room->area());
    if (!holds) finding.counts[pool] = narrow;
  }
}

void add_shares(const Finding& finding, const Sums& sums, Evidence::Room& room) {
  std::map<std::tuple<bool, int, bool, std::int64_t>, std::size_t> share_of_part;
  for (std::size_t index = 0; index < finding.counts.size(); ++index) {
    const Pool& pool = finding.room->pools[index];
    const Supply& supply = finding.counts[index];
    Take take = sums.takes[index];
    const std::tuple part(pool.pieces.front() == Evidence::hole, supply.size, supply.max == 0,
                          part_played(room, take.least, take.most));
    const auto [entry, is_new] = share_of_part.emplace(part, room.shares.size());
    if (is_new) room.shares.push_back({{}, supply.size, 0, 0, false, take.least, take.least, 0});

    Evidence::Share& share = room.shares[entry->second];
    share.pieces.insert(share.pieces.end(), pool.pieces.begin(), pool.pieces.end());
    std::sort(share.pieces.begin(), share.pieces.end());
    share.min_count += supply.min;
    share.max_count = std::min<std::int64_t>(std::int64_t{share.max_count} + supply.max, unlimited);
    share.by_area = share.by_area || supply != stated_supply(finding, pool);
    take.widen({share.least, share.most, share.step});
    std::tie(share.least, share.most, share.step) = std::tie(take.least, take.most, take.step);
  }
}

}  // namespace

Supply Supposition::applied_to(Supply supply, const Pool& pool) const {
  if (std::find(pools.begin(), pools.end(), pool.number) == pools.end()) return supply;
  return {std::max(supply.min, min), std::min(supply.max, max), supply.size};
}

std::int64_t part_played(const Evidence::Room& room, std::int64_t least, std::int64_t most) {
  if (room.rule == Rule::remainder) return (least % room.modulus + room.modulus) % room.modulus;
  return room.rule == Rule::too_heavy ? most : least;
}

Evidence::Room simplified(Finding finding) {
  widen_counts(finding);
  Evidence::Room room;
  const Room& source = *finding.room;
  const Weighing weighing =
      finding.weighing ? *finding.weighing : weigh(source, std::vector(source.area(), 1));
  if (finding.weighing) room.rule = *broken_rule(weighing.sums, finding.counts);
  if (room.rule == Rule::remainder) room.modulus = modulus_of(weighing.sums, finding.counts);
  room.total = weighing.sums.total;
  add_shares(finding, weighing.sums, room);

  std::map<Cell, int> in_reading_order;
  for (int cell = 0; cell < source.area(); ++cell) {
    in_reading_order[source.cells[cell]] = weighing.weights[cell];
  }
  for (const auto& [cell, weight] : in_reading_order) {
    room.cells.push_back(cell);
    room.weights.push_back(weight);
  }
  return room;
}

}  // namespace tessera::pack
