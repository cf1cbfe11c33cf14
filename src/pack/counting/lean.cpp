#include "pack/counting/lean.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <set>
#include <utility>

#include "pack/model/reduce.hpp"
#include "pack/model/watch.hpp"
#include "pack/search/cell_openings.hpp"
#include "pack/search/openings.hpp"

namespace tessera::pack {
namespace {

constexpr double most_contest_effort = 3e7;
constexpr std::size_t most_second_rows = 100'000;
constexpr double effort_worth_cell_openings = 5e5;
constexpr double tree_nodes_per_opening = 1000;
constexpr double most_openings = 50'000;

/// `opening` with each place of a second piece, but for those that its symmetries make alike.
/// Nullopt if none of them keeps that kind.
std::optional<std::vector<Opening>> add_piece(const Opening& opening, int kind,
                                              const Group& symmetries, const Layout& layout) {
  Group keeping = symmetries;
  std::erase_if(keeping, [&](const Mapping& mapping) { return mapping.kind[kind] != kind; });
  if (keeping.size() < 2) return std::nullopt;
  std::vector<bool> taken(layout.cover.cells);
  for (const CellIndex cell : layout.cover.cells_of(opening.row)) taken[cell] = true;
  std::vector<Opening> openings;
  std::set<Row> seen;
  for (Row row = layout.first_row[kind]; row < layout.first_row[kind + 1]; ++row) {
    const std::span<const CellIndex> cells = layout.cover.cells_of(row);
    if (seen.contains(row) ||
        std::any_of(cells.begin(), cells.end(), [&](int cell) { return taken[cell]; })) {
      continue;
    }
    const std::size_t before = seen.size();
    for (const Mapping& mapping : keeping) seen.insert(image(layout, mapping, row));
    openings.push_back(
        {opening.row, opening.weight * static_cast<int>(seen.size() - before), {row}});
  }
  return openings;
}

/// A frame or a cage is often symmetric itself, and placing it leaves that symmetry in the tree.
std::vector<Opening> with_second_pieces(const std::vector<Opening>& openings, const Layout& layout,
                                        const Group& group) {
  if (openings.empty() || openings[0].row == no_row ||
      openings.size() * layout.cover.rows() > most_second_rows) {
    return openings;
  }
  std::vector<Opening> all;
  for (const Opening& opening : openings) {
    Group symmetries;
    std::copy_if(
        group.begin(), group.end(), std::back_inserter(symmetries),
        [&](const Mapping& mapping) { return image(layout, mapping, opening.row) == opening.row; });
    std::optional<std::vector<Opening>> best;
    for (int kind = 0; kind < layout.hole_kind(); ++kind) {
      const Supply& supply = layout.cover.kinds[kind];
      if (supply.min != 1 || supply.max != 1 || kind == layout.cover.kind_of(opening.row)) continue;
      auto longer = add_piece(opening, kind, symmetries, layout);
      // One that leaves every symmetry whole has broken none.
      const auto breaks = [&](const Opening& other) { return other.weight > opening.weight; };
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
void try_cell_openings(SampledTree& best, const Layout& layout, const Group& group, Isa isa,
                       const Control& control) {
  const Cover& cover = best.tree.cover();
  const double effort = effort_of(best.whole);
  const double sampled_rows = 1.0 * cover.rows() * cover.max_depth();
  if (best.tree.openings().front().row != no_row || group.size() < 2 ||
      effort < effort_worth_cell_openings || sampled_rows > std::min(effort / 20, 2e6)) {
    return;
  }
  const double most = std::min(effort / tree_nodes_per_opening, most_openings);
  for (std::vector<Opening>& openings :
       cell_openings(layout, group, static_cast<std::size_t>(most), control)) {
    const auto has_no_row_here = [&](const Opening& opening) {
      const auto is_past = [&](Row row) { return row >= cover.rows(); };
      return is_past(opening.row) || std::any_of(opening.more.begin(), opening.more.end(), is_past);
    };
    if (std::any_of(openings.begin(), openings.end(), has_no_row_here)) continue;
    Tree tree(cover, std::move(openings));
    Split whole = value_or_stop(unsplit(tree, isa, control));
    if (whole.nodes >= best.whole.nodes) continue;
    best.tree = std::move(tree);
    best.whole = std::move(whole);
  }
}

/// Whether the required cells cannot be covered with too few copies of a kind. A tree without holes
/// makes sure of that only for the kinds of one copy.
bool needs_every_copy(const Layout& layout) {
  const Cover& cover = layout.cover;
  const int hole = layout.hole_kind();
  std::vector<int> is_required(cover.cells, 1);
  for (Row row = layout.first_row[hole]; row < cover.rows(); ++row) {
    is_required[cover.cells_of(row)[0]] = 0;
  }
  std::vector<std::int64_t> most(hole);
  for (Row row = 0; row < layout.first_row[hole]; ++row) {
    std::int64_t required = 0;
    for (const CellIndex cell : cover.cells_of(row)) required += is_required[cell];
    most[cover.kind_of(row)] = std::max(most[cover.kind_of(row)], required);
  }
  std::int64_t surplus = layout.rows_of_kind(hole) - std::int64_t{cover.cells};
  for (int kind = 0; kind < hole; ++kind) surplus += cover.kinds[kind].max * most[kind];
  for (int kind = 0; kind < hole; ++kind) {
    const auto [min, max, size] = cover.kinds[kind];
    if (min > 0 && max > 1 && (max - min + 1) * most[kind] <= surplus) return false;
  }
  return true;
}

}  // namespace

SampledTree lean_tree(const Layout& layout, const Cover& cover, const Group& group, Isa isa,
                      const Control& control) {
  const Openings openings = best_openings(layout, group, most_contest_effort, isa, control);
  throw_if_stopped(control);
  SampledTree best{Tree(cover, with_second_pieces(openings.list, layout, group)), {}};
  best.whole = value_or_stop(unsplit(best.tree, isa, control));
  try_cell_openings(best, layout, group, isa, control);
  return best;
}

std::optional<Term> lean_term(const Subject& subject, Isa isa, const Control& control) {
  const Layout& whole = *subject.layout;
  const Row holes = whole.rows_of_kind(whole.hole_kind());
  if (holes == 0 || std::cmp_equal(holes, whole.cover.cells) ||
      whole.cover.rows() > max_reduced_rows) {
    return std::nullopt;
  }
  Layout layout = whole;
  drop_dead_rows(layout, control);
  std::optional<Cover> compact = without_holes(layout);
  if (!compact || compact->rows() == 0 || !needs_every_copy(layout)) return std::nullopt;
  const auto cover = std::make_shared<const Cover>(std::move(*compact));
  auto [tree, split] = lean_tree(layout, *cover, subject.group, isa, control);
  return Term{cover, std::move(tree), subject.weight, 2, Method::tree, std::move(split)};
}

}  // namespace tessera::pack
