#include "pack/openings.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "pack/tree/sample.hpp"

namespace tessera::pack {
namespace {

constexpr std::size_t max_family_rows = 8192;

/// Kinds that appear at most once and that no mapping changes, those with the fewest rows first.
/// A solution holds at most one row of any orbit of theirs, so the orbit's size is its weight.
std::vector<int> steady_kinds(const Layout& layout, const Group& group) {
  std::vector<int> kinds;
  for (int kind = 0; kind < std::ssize(layout.cover.kinds); ++kind) {
    const auto keeps = [kind](const Mapping& mapping) { return mapping.kind[kind] == kind; };
    if (layout.cover.kinds[kind].max == 1 && std::all_of(group.begin(), group.end(), keeps)) {
      kinds.push_back(kind);
    }
  }
  const auto rows = [&](int kind) { return layout.first_row[kind + 1] - layout.first_row[kind]; };
  std::stable_sort(kinds.begin(), kinds.end(), [&](int a, int b) { return rows(a) < rows(b); });
  return kinds;
}

/// `group`, or if it has no steady kind, the part of it that keeps one kind as it is.
Group breakable_part(const Layout& layout, Group group) {
  if (!steady_kinds(layout, group).empty()) return group;
  const std::vector<int> singles = steady_kinds(layout, {group.front()});
  if (singles.empty()) return {group.front()};
  std::erase_if(group,
                [&](const Mapping& mapping) { return mapping.kind[singles[0]] != singles[0]; });
  return group;
}

Openings openings_from(const Layout& layout, const Group& group, const std::vector<Row>& family) {
  Openings openings{{}, group};
  std::vector<bool> seen(layout.cover.rows());
  for (const Row row : family) {
    if (seen[row]) continue;
    std::vector<Row> orbit;
    for (const Mapping& mapping : group) {
      const Row moved = image(layout, mapping, row);
      if (!seen[moved]) orbit.push_back(moved);
      seen[moved] = true;
    }
    openings.list.push_back({row, static_cast<int>(orbit.size()), std::move(orbit)});
  }
  openings.list.emplace_back();
  return openings;
}

std::vector<Row> rows_of_kind(const Layout& layout, int kind) {
  std::vector<Row> rows(layout.first_row[kind + 1] - layout.first_row[kind]);
  std::iota(rows.begin(), rows.end(), layout.first_row[kind]);
  return rows;
}

/// The rows of these kinds that cover the cell with the fewest rows, which is usually a corner.
std::vector<Row> rows_at_corner(const Layout& layout, const std::vector<int>& kinds) {
  const Cover& cover = layout.cover;
  std::vector<int> covers(cover.cells);
  for (Row row = 0; row < cover.rows(); ++row) {
    for (const CellIndex cell : cover.cells_of(row)) ++covers[cell];
  }
  const auto corner = std::min_element(covers.begin(), covers.end()) - covers.begin();
  std::vector<Row> rows;
  for (const int kind : kinds) {
    for (const Row row : rows_of_kind(layout, kind)) {
      const std::span<const CellIndex> cells = cover.cells_of(row);
      if (std::binary_search(cells.begin(), cells.end(), corner)) rows.push_back(row);
    }
  }
  return rows;
}

}  // namespace

std::vector<Openings> candidate_openings(const Layout& layout, const Group& group) {
  const Group part = breakable_part(layout, group);
  std::vector<Openings> candidates;
  const auto consider = [&](const std::vector<Row>& family) {
    if (part.size() > 1 && !family.empty() && family.size() <= max_family_rows) {
      candidates.push_back(openings_from(layout, part, family));
    }
  };
  std::vector<int> kinds = steady_kinds(layout, part);
  consider(rows_at_corner(layout, kinds));
  consider(rows_at_corner(layout, {kinds.rbegin(), kinds.rend()}));
  for (const int kind : kinds) consider(rows_of_kind(layout, kind));
  if (candidates.empty()) candidates.push_back({{Opening{}}, {group.front()}});
  return candidates;
}

Openings best_openings(const Layout& layout, const Group& group, Isa isa, const Control& control) {
  std::vector<Openings> candidates = candidate_openings(layout, group);
  std::size_t best = 0;
  double fewest = 0;
  for (std::size_t i = 0; i < candidates.size() && candidates.size() > 1; ++i) {
    const std::optional<Sample> tried =
        sample(Tree(layout.cover, candidates[i].list), {}, isa, control);
    if (tried && (i == 0 || tried->nodes < fewest)) {
      best = i;
      fewest = tried->nodes;
    }
  }
  return std::move(candidates[best]);
}

}  // namespace tessera::pack
