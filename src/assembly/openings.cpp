#include "assembly/openings.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "pack/model/watch.hpp"
#include "pack/search/cell_openings.hpp"
#include "pack/search/openings.hpp"

namespace tessera::assembly {
namespace {

constexpr double most_contest_effort = 3e7;
constexpr std::size_t most_second_rows = 100'000;
constexpr double effort_worth_cell_openings = 5e5;
constexpr double tree_nodes_per_opening = 1000;
constexpr double most_openings = 50'000;

/// `opening` with each place of a second piece, but for those that its symmetries make alike.
/// Nullopt if none of them keeps that kind.
std::optional<std::vector<pack::Opening>> add_piece(const pack::Opening& opening, int kind,
                                                    const pack::Group& symmetries,
                                                    const pack::Layout& layout) {
  pack::Group keeping = symmetries;
  std::erase_if(keeping, [&](const pack::Mapping& mapping) { return mapping.kind[kind] != kind; });
  if (keeping.size() < 2) return std::nullopt;
  std::vector<bool> taken(layout.cover.cells);
  for (const pack::CellIndex cell : layout.cover.cells_of(opening.row)) taken[cell] = true;
  std::vector<pack::Opening> openings;
  std::set<pack::Row> seen;
  for (pack::Row row = layout.first_row[kind]; row < layout.first_row[kind + 1]; ++row) {
    const std::span<const pack::CellIndex> cells = layout.cover.cells_of(row);
    if (seen.contains(row) ||
        std::any_of(cells.begin(), cells.end(), [&](int cell) { return taken[cell]; })) {
      continue;
    }
    const std::size_t before = seen.size();
    for (const pack::Mapping& mapping : keeping) seen.insert(pack::image(layout, mapping, row));
    openings.push_back(
        {opening.row, opening.weight * static_cast<int>(seen.size() - before), {row}});
  }
  return openings;
}

/// A frame or a cage is often symmetric itself, and placing it leaves that symmetry in the tree.
std::vector<pack::Opening> with_second_pieces(const std::vector<pack::Opening>& openings,
                                              const Case& matter) {
  const pack::Layout& layout = matter.layout;
  if (openings.empty() || openings[0].row == pack::no_row ||
      openings.size() * layout.cover.rows() > most_second_rows) {
    return openings;
  }
  std::vector<pack::Opening> all;
  for (const pack::Opening& opening : openings) {
    pack::Group symmetries;
    std::copy_if(matter.group.begin(), matter.group.end(), std::back_inserter(symmetries),
                 [&](const pack::Mapping& mapping) {
                   return pack::image(layout, mapping, opening.row) == opening.row;
                 });
    std::optional<std::vector<pack::Opening>> best;
    for (int kind = 0; kind < layout.hole_kind(); ++kind) {
      const pack::Supply& supply = layout.cover.kinds[kind];
      if (supply.min != 1 || supply.max != 1 || kind == layout.cover.kind_of(opening.row)) continue;
      auto longer = add_piece(opening, kind, symmetries, layout);
      // One that leaves every symmetry whole has broken none.
      const auto breaks = [&](const pack::Opening& other) { return other.weight > opening.weight; };
      if (longer && std::any_of(longer->begin(), longer->end(), breaks) &&
          (!best || longer->size() < best->size())) {
        best = std::move(longer);
      }
    }
    if (!best) best = {opening};
    all.insert(all.end(), best->begin(), best->end());
  }
  return all;
}

/// For a tree whose symmetry no single piece breaks.
void try_cell_openings(SampledTree& best, const Case& matter, Isa isa, const Control& control) {
  const double effort = effort_of(best.whole);
  const double sampled_rows = 1.0 * matter.cover().rows() * matter.cover().max_depth();
  if (best.tree.openings().front().row != pack::no_row || matter.group.size() < 2 ||
      effort < effort_worth_cell_openings || sampled_rows > std::min(effort / 20, 2e6)) {
    return;
  }
  const double most = std::min(effort / tree_nodes_per_opening, most_openings);
  for (std::vector<pack::Opening>& openings :
       pack::cell_openings(matter.layout, matter.group, static_cast<std::size_t>(most), control)) {
    const auto has_no_row_here = [&](const pack::Opening& opening) {
      const auto is_past = [&](pack::Row row) { return row >= matter.cover().rows(); };
      return is_past(opening.row) || std::any_of(opening.more.begin(), opening.more.end(), is_past);
    };
    if (std::any_of(openings.begin(), openings.end(), has_no_row_here)) continue;
    pack::Tree tree(matter.cover(), std::move(openings));
    pack::Split whole = pack::value_or_stop(pack::unsplit(tree, isa, control));
    if (whole.nodes >= best.whole.nodes) continue;
    best.tree = std::move(tree);
    best.whole = std::move(whole);
  }
}

}  // namespace

SampledTree tree_to_count(const Case& matter, Isa isa, const Control& control) {
  const pack::Openings openings =
      pack::best_openings(matter.layout, matter.group, most_contest_effort, isa, control);
  pack::throw_if_stopped(control);
  SampledTree best{pack::Tree(matter.cover(), with_second_pieces(openings.list, matter)), {}};
  best.whole = pack::value_or_stop(pack::unsplit(best.tree, isa, control));
  try_cell_openings(best, matter, isa, control);
  return best;
}

}  // namespace tessera::assembly
