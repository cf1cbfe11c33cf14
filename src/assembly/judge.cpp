#include "assembly/judge.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "assembly/verdict.hpp"

namespace tessera::assembly {
namespace {

/// Each state of a proof earns 1, so where knots save nothing they cost one part in so many.
constexpr std::int64_t credit_per_state = 64;

}  // namespace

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

bool Judge::comes_apart(const std::vector<pack::Row>& rows, bool may_recur) {
  placements_.resize(layout_.pinned.size());
  std::iota(placements_.begin(), placements_.end(), 0);
  for (const pack::Row row : rows) placements_.push_back(placement_of(row));
  check_pieces(placements_.size());
  if (const int saved = knots_.find_within(placements_)) {
    credit_ += credit_per_state * saved;
    return false;
  }

  bodies_.clear();
  for (const int placement : placements_) bodies_.push_back(placed_[placement]);
  const std::uint64_t before = bench.nodes;
  std::optional<Knot> knot = find_knot(bench, bodies_);
  const auto cost = static_cast<std::int64_t>(bench.nodes - before);
  if (knot && knot->is_hopeless) learn(std::move(knot->bodies), cost, may_recur);
  return !knot;
}

void Judge::learn(std::vector<Body> knot, std::int64_t cost, bool may_recur) {
  credit_ += cost;
  if (credit_ > 0) {
    const auto turn = [&](const Body& body) {
      return std::find(placements_.begin(), placements_.end(), body.name);
    };
    std::sort(knot.begin(), knot.end(),
              [&](const Body& a, const Body& b) { return turn(a) < turn(b); });
    const std::uint64_t before = bench.nodes;
    tighten(bench, knot, 2 * cost + 20);
    credit_ -= credit_per_state * static_cast<std::int64_t>(bench.nodes - before);
  }
  if (knot.size() == placements_.size() && !may_recur) return;
  std::vector<int> names(knot.size());
  std::transform(knot.begin(), knot.end(), names.begin(), std::mem_fn(&Body::name));
  knots_.add(names, static_cast<int>(std::min<std::int64_t>(cost, 1 << 30)));
}

}  // namespace tessera::assembly
