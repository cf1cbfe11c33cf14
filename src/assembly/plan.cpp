#include "assembly/plan.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "assembly/images.hpp"
#include "assembly/judge.hpp"
#include "core/random.hpp"
#include "pack/counting/lean.hpp"
#include "pack/counting/tally.hpp"
#include "pack/counting/version_1.hpp"
#include "pack/proofs/refute.hpp"
#include "tessera/apart.hpp"

namespace tessera::assembly {
namespace {

/// Even a few assemblies may take long, so every tree is cut as one of this size is: in 32 jobs.
constexpr double least_effort = 1.28e6;
/// About a second. Jobs leave the walker's batches part empty, and before that show no progress.
constexpr double effort_worth_jobs = 2e7;
constexpr double nodes_worth_a_proof = 5e5;

/// An assembly that comes apart counts once for each symmetry that leaves it unchanged. By
/// Burnside's lemma the sum is the number of orbits times that of symmetries.
class CountingSieve : public pack::Sieve {
 public:
  CountingSieve(Case& matter, const Control& control)
      : case_(matter),
        judge_(matter, control),
        all_(matter.layout, matter.group),
        merged_(matter.layout, matter.merged) {}

  int weigh(const pack::Opening& opening, std::vector<pack::Row> rows) override {
    const int images = case_.make_assembly(rows) ? all_.stands_for(opening, rows) : 0;
    return images > 0 && judge_.comes_apart(rows) ? images * merged_.symmetries_of(rows) : 0;
  }

  [[nodiscard]] std::uint64_t nodes() const override { return judge_.bench.nodes; }

 private:
  const Case& case_;
  Judge judge_;
  Images all_;
  Images merged_;
};

/// A cover says nothing of where its cells are, of the pins or of the groups.
std::uint64_t hash_of(const Case& matter) {
  std::uint64_t hash = pack::version_1::puzzle_hash(matter.layout);
  const auto add = [&hash](std::int64_t value) { hash = mix(hash + value + 1); };
  const auto add_cells = [&](const std::vector<Cell>& cells) {
    add(std::ssize(cells));
    for (const Cell cell : cells) add(offset_of(cell));
  };
  add(static_cast<int>(matter.puzzle.grid));
  add_cells(matter.layout.open.cells());
  for (const Placement& pin : matter.layout.pinned) {
    add(pin.piece);
    add_cells(pin.cells);
  }
  for (const Piece& piece : matter.puzzle.pieces) {
    add(std::ssize(piece.groups));
    for (const auto& [group, copies] : piece.groups) add(offset_of({group, copies}));
  }
  return hash;
}

pack::Plan make_plan(const Puzzle& puzzle, Symmetry symmetry, const pack::Planning& planning,
                     const Control& control) {
  const auto matter = std::make_shared<Case>(puzzle, symmetry, control);
  pack::Plan plan;
  plan.apart = true;
  if (planning.recorded) plan.puzzle_hash = hash_of(*matter);
  if (matter->is_hopeless) return plan;

  auto [tree, split] =
      pack::lean_tree(matter->layout, matter->cover(), matter->group, planning.isa, control);
  if (split.solutions == 0 && split.nodes > nodes_worth_a_proof) {
    const double effort = std::min<double>(split.nodes, pack::max_proof_effort);
    plan.refuted = pack::is_refuted(matter->layout, static_cast<std::uint64_t>(effort), control);
  }
  split.nodes = std::max(pack::effort_of(split), least_effort);
  if (planning.recorded || thread_count(control) > 1 || split.nodes > effort_worth_jobs) {
    split = pack::value_or_stop(pack::split(tree, split, planning.isa, control));
  }

  plan.jobs = split.jobs();
  plan.divisor = static_cast<int>(matter->merged.size());
  plan.terms.push_back({.cover = {matter, &matter->cover()},
                        .tree = std::move(tree),
                        .weight = pack::BigCount(1),
                        .split = std::move(split)});
  plan.make_sieve = [matter, control] { return std::make_unique<CountingSieve>(*matter, control); };
  if (planning.recorded) plan.split_hash = pack::version_1::split_hash(plan, control);
  return plan;
}

}  // namespace

std::optional<pack::Plan> plan_count(const Puzzle& puzzle, Symmetry symmetry,
                                     const pack::Planning& planning, const Control& control) {
  return pack::unless_stopped([&] { return make_plan(puzzle, symmetry, planning, control); });
}

}  // namespace tessera::assembly

tessera::Count tessera::count_apart(const Puzzle& puzzle, Symmetry symmetry,
                                    const Control& control) {
  const std::optional<pack::Plan> plan = assembly::plan_count(puzzle, symmetry, {}, control);
  if (!plan) return {"0", false, 0};
  pack::Tally tally;
  pack::run_count(*plan, tally, {}, control);
  return pack::result_of(*plan, tally);
}
