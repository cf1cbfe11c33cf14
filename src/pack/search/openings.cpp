#include "pack/search/openings.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "pack/counting/version_1.hpp"
#include "pack/model/watch.hpp"
#include "pack/search/tree/sample.hpp"

namespace tessera::pack {
namespace {

/// One row from each orbit of the rows of `kind`, which `group` keeps.
std::vector<Opening> orbits_of(const Layout& layout, const Group& group, int kind, Watch& watch) {
  std::vector<Opening> openings;
  const Row first = layout.first_row[kind];
  std::vector<bool> seen(layout.rows_of_kind(kind));
  for (Row row = first; row < first + seen.size(); ++row) {
    if (seen[row - first]) continue;
    watch.step(group.size() * layout.cover.cells_of(row).size());
    int orbit = 0;
    for (const Mapping& mapping : group) {
      const Row moved = image(layout, mapping, row) - first;
      orbit += seen[moved] ? 0 : 1;
      seen[moved] = true;
    }
    openings.push_back({row, orbit});
  }
  return openings;
}

struct Candidate {
  int kind;
  Group group;
  double nodes;  ///< Estimated; at first, the rows in its openings if none is symmetric.
  std::vector<Opening> openings = {};
};

void sort_by_nodes(std::vector<Candidate>& candidates) {
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.nodes < b.nodes; });
}

std::vector<Candidate> candidates_of(const Layout& layout, const Group& group) {
  std::vector<Candidate> candidates;
  for (int kind = 0; kind < std::ssize(layout.cover.kinds); ++kind) {
    if (layout.cover.kinds[kind].min != 1 || layout.cover.kinds[kind].max != 1) continue;
    Group keeping;
    std::copy_if(group.begin(), group.end(), std::back_inserter(keeping),
                 [kind](const Mapping& mapping) { return mapping.kind[kind] == kind; });
    const double openings = 1.0 * layout.rows_of_kind(kind) / static_cast<double>(keeping.size());
    if (keeping.size() > 1) candidates.push_back({kind, std::move(keeping), openings});
  }
  sort_by_nodes(candidates);
  return candidates;
}

/// Samples the candidates in rounds, each with fewer of them and wider samples than the last, and
/// leaves the best first.
void hold_contest(const Layout& layout, std::vector<Candidate>& candidates, double max_effort,
                  Isa isa, const Control& control) {
  Watch watch(control);
  double spent = 0;
  double cost = 0;
  for (int width = version_1::batch_nodes; candidates.size() > 1; width *= 4, cost *= 4) {
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      // A contest between a few rough samples is worse than none.
      const double needed = spent + cost * static_cast<double>(std::max<int>(
                                               1, version_1::min_rivals - static_cast<int>(i)));
      if (spent > 0 &&
          needed > std::min(max_effort, candidates[0].nodes * version_1::contest_cost_per_node)) {
        candidates.resize(std::max<std::size_t>(i, 1), candidates[0]);
        return sort_by_nodes(candidates);
      }
      Candidate& candidate = candidates[i];
      if (candidate.openings.empty())
        candidate.openings = orbits_of(layout, candidate.group, candidate.kind, watch);
      const Tree tree(layout.cover, candidate.openings);
      const std::optional<Sample> tried = sample(tree, {width}, isa, control);
      if (!tried) return;
      candidate.nodes = tried->nodes;
      cost = version_1::cost_of(tried->work, tree);
      spent += cost;
    }
    sort_by_nodes(candidates);
    const double too_many = candidates[0].nodes * version_1::rough_error;
    candidates.resize(candidates.size() / 4 + 1, candidates[0]);
    std::erase_if(candidates,
                  [&](const Candidate& candidate) { return candidate.nodes > too_many; });
  }
}

}  // namespace

Openings best_openings(const Layout& layout, const Group& group, double max_effort, Isa isa,
                       const Control& control) {
  std::vector<Candidate> candidates = candidates_of(layout, group);
  if (candidates.empty()) return {};
  const auto choose = [&] {
    if (1.0 * layout.cover.rows() * layout.cover.max_depth() < max_effort) {
      hold_contest(layout, candidates, max_effort, isa, control);
    }
    Candidate& best = candidates.front();
    Watch watch(control);
    if (best.openings.empty()) best.openings = orbits_of(layout, best.group, best.kind, watch);
    return Openings{std::move(best.openings), std::move(best.group)};
  };
  return unless_stopped(choose).value_or(Openings{});
}

std::vector<Opening> row_orbits(const Layout& layout, Group group, const Control& control) {
  std::erase_if(group, [](const Mapping& mapping) {
    return !std::is_sorted(mapping.kind.begin(), mapping.kind.end());
  });
  Watch watch(control);
  std::vector<Opening> all;
  for (int kind = 0; kind < layout.hole_kind(); ++kind) {
    const std::vector<Opening> orbits = orbits_of(layout, group, kind, watch);
    all.insert(all.end(), orbits.begin(), orbits.end());
  }
  return all;
}

}  // namespace tessera::pack
