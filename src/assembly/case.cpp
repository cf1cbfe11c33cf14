#include "assembly/case.hpp"

#include <algorithm>

#include "assembly/workbench.hpp"
#include "core/jobs.hpp"
#include "pack/model/reduce.hpp"
#include "pack/proofs/obstacles.hpp"

namespace tessera::assembly {
namespace {

Puzzle checked(const Puzzle& puzzle) {
  check_puzzle(puzzle);
  return puzzle;
}

pack::Group fair_symmetries(const Case& matter, Symmetry sort, const Control& control) {
  const std::vector<Piece>& pieces = matter.puzzle.pieces;
  const auto keeps = [&](const Piece& piece, int kind) {
    return piece.groups == pieces[kind].groups;
  };
  pack::Group group = pack::symmetries(matter.layout, sort, control);
  std::erase_if(group, [&](const pack::Mapping& mapping) {
    return !std::equal(pieces.begin(), pieces.end(), mapping.kind.begin(), keeps);
  });
  return group;
}

}  // namespace

// Half of the memory is for states, a quarter for what is remembered, and a quarter for the tree.
Case::Case(const Puzzle& of, Symmetry symmetry, const Control& control)
    : puzzle(checked(of)),
      layout(pack::lay_out(of, control)),
      is_hopeless(!pack::obstacles(of, layout).empty()),
      allowance(static_cast<std::int64_t>(control.memory_bytes / 2)),
      bytes_per_thread(control.memory_bytes / 8 / thread_count(control)) {
  if (is_hopeless) return;
  group = fair_symmetries(*this, Symmetry::all, control);
  merged = symmetry == Symmetry::all ? group : fair_symmetries(*this, symmetry, control);
  pack::drop_dead_rows(layout, control);
  is_hopeless = layout.cover.rows() == 0 && layout.cover.cells > 0;
  if (!is_hopeless) compact = pack::without_holes(layout);
}

bool Case::make_assembly(std::vector<pack::Row>& rows) const {
  std::erase_if(rows, [&](pack::Row row) { return row >= layout.first_row[layout.hole_kind()]; });
  if (!compact) return true;
  for (int kind = 0; kind < layout.hole_kind(); ++kind) {
    const pack::Supply& supply = layout.cover.kinds[kind];
    if (supply.min == 0 || supply.max == 1) continue;
    const auto is_ours = [&](pack::Row row) { return layout.cover.kind_of(row) == kind; };
    if (std::count_if(rows.begin(), rows.end(), is_ours) < supply.min) return false;
  }
  return true;
}

}  // namespace tessera::assembly
