#include "assembly/judge.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "assembly/verdict.hpp"
#include "core/jobs.hpp"

namespace tessera::assembly {
namespace {

const Puzzle& checked(const Puzzle& puzzle) {
  check_puzzle(puzzle);
  return puzzle;
}

}  // namespace

// Half of the memory is for states, a quarter for what is remembered, and a quarter for the tree.
Case::Case(const Puzzle& of, const Control& control)
    : puzzle(checked(of)),
      layout(pack::lay_out(of, control)),
      allowance(static_cast<std::int64_t>(control.memory_bytes / 2)),
      bytes_per_thread(control.memory_bytes / 8 / thread_count(control)) {}

pack::Group Case::symmetries(Symmetry sort, const Control& control) const {
  pack::Group group = pack::symmetries(layout, sort, control);
  std::erase_if(group, [&](const pack::Mapping& mapping) {
    const auto keeps = [&](const Piece& piece, int kind) {
      return piece.groups == puzzle.pieces[kind].groups;
    };
    return !std::equal(puzzle.pieces.begin(), puzzle.pieces.end(), mapping.kind.begin(), keeps);
  });
  return group;
}

Judge::Judge(Case& matter, const Control& control)
    : bench(matter.puzzle, matter.allowance, matter.bytes_per_thread, control),
      layout_(matter.layout),
      placement_of_row_(layout_.cover.rows(), -1),
      knots_(matter.bytes_per_thread) {
  for (const Placement& pin : layout_.pinned) add_placement(pin.piece, pin.cells);
}

int Judge::add_placement(int kind, std::vector<Cell> cells) {
  Body& body = placed_.emplace_back(bench.body_of(kind, std::move(cells)));
  return body.name = static_cast<int>(placed_.size()) - 1;
}

int Judge::placement_of(pack::Row row) {
  if (placement_of_row_[row] < 0) {
    std::vector<Cell> cells;
    for (const pack::CellIndex cell : layout_.cover.cells_of(row)) {
      cells.push_back(layout_.open.cells()[cell]);
    }
    placement_of_row_[row] = add_placement(layout_.cover.kind_of(row), std::move(cells));
  }
  return placement_of_row_[row];
}

bool Judge::comes_apart(const std::vector<pack::Row>& rows) {
  placements_.resize(layout_.pinned.size());
  std::iota(placements_.begin(), placements_.end(), 0);
  for (const pack::Row row : rows) {
    if (layout_.cover.kind_of(row) != layout_.hole_kind()) placements_.push_back(placement_of(row));
  }
  check_pieces(placements_.size());
  if (knots_.any_within(placements_)) return false;

  bodies_.clear();
  for (const int placement : placements_) bodies_.push_back(placed_[placement]);
  const std::uint64_t before = bench.nodes;
  std::optional<Knot> knot = find_knot(bench, bodies_);
  if (knot && knot->is_hopeless) learn(std::move(knot->bodies), bench.nodes - before);
  return !knot;
}

void Judge::learn(std::vector<Body> knot, std::uint64_t cost) {
  const auto turn = [&](const Body& body) {
    return std::find(placements_.begin(), placements_.end(), body.name);
  };
  std::sort(knot.begin(), knot.end(),
            [&](const Body& a, const Body& b) { return turn(a) < turn(b); });
  tighten(bench, knot, 2 * cost + 100);
  std::vector<int> names(knot.size());
  std::transform(knot.begin(), knot.end(), names.begin(), std::mem_fn(&Body::name));
  knots_.add(names);
}

}  // namespace tessera::assembly
