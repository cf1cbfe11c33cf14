#include "assembly/plan.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "assembly/judge.hpp"
#include "core/random.hpp"
#include "pack/counting/tally.hpp"
#include "pack/counting/version_1.hpp"
#include "pack/proofs/refute.hpp"
#include "pack/search/cell_openings.hpp"
#include "tessera/apart.hpp"

namespace tessera::assembly {
namespace {

using pack::Row;

/// An assembly is taken to cost as much as so many nodes of the tree.
constexpr double nodes_per_assembly = 200;
/// Even a few assemblies may take long, so every tree is cut as one of this size is: in 32 jobs.
constexpr double least_nodes = 1.28e6;
/// A smaller tree is searched sooner than openings on cells are found, or a proof.
constexpr double nodes_worth_planning = 5e5;
constexpr double tree_nodes_per_opening = 1000;
constexpr double most_openings = 50'000;

/// An assembly that comes apart counts once for each symmetry that leaves it unchanged. By
/// Burnside's lemma the sum is the number of orbits times that of symmetries.
class CountingSieve : public pack::Sieve {
 public:
  CountingSieve(Case& matter, const pack::Group& merged, const Control& control)
      : judge_(matter, control), layout_(matter.layout), merged_(merged) {}

  int weigh(const std::vector<Row>& rows) override {
    if (!judge_.comes_apart(rows)) return 0;
    keeping_.resize(merged_.size() - 1);
    std::iota(keeping_.begin(), keeping_.end(), 1);
    for (auto row = rows.begin(); row != rows.end() && !keeping_.empty(); ++row) {
      const std::vector<Row>& images = images_of(*row);
      std::erase_if(keeping_, [&](int mapping) {
        return std::find(rows.begin(), rows.end(), images[mapping]) == rows.end();
      });
    }
    return 1 + static_cast<int>(keeping_.size());
  }

  [[nodiscard]] std::uint64_t nodes() const override { return judge_.bench.nodes; }

 private:
  const std::vector<Row>& images_of(Row row) {
    std::vector<Row>& images = images_[row];
    for (std::size_t mapping = images.size(); mapping < merged_.size(); ++mapping) {
      images.push_back(pack::image(layout_, merged_[mapping], row));
    }
    return images;
  }

  Judge judge_;
  const pack::Layout& layout_;
  const pack::Group& merged_;
  std::unordered_map<Row, std::vector<Row>> images_;
  std::vector<int> keeping_;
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

double effort_of(const pack::Split& whole) {
  return whole.nodes + nodes_per_assembly * whole.solutions;
}

/// For a tree whose symmetry no single piece breaks.
void try_cell_openings(pack::Term& term, const pack::Subject& subject, Isa isa,
                       const Control& control) {
  const double effort = effort_of(term.split);
  const double sampled_rows = 1.0 * term.cover->rows() * term.cover->max_depth();
  if (term.tree.openings().front().row != pack::no_row || subject.group.size() < 2 ||
      effort < nodes_worth_planning || sampled_rows > std::min(effort / 20, 2e6)) {
    return;
  }
  const double most = std::min(effort / tree_nodes_per_opening, most_openings);
  for (std::vector<pack::Opening>& openings : pack::cell_openings(
           *subject.layout, subject.group, static_cast<std::size_t>(most), control)) {
    pack::Tree tree(*term.cover, std::move(openings));
    pack::Split whole = pack::value_or_stop(pack::unsplit(tree, isa, control));
    if (whole.nodes >= term.split.nodes) continue;
    term.tree = std::move(tree);
    term.split = std::move(whole);
  }
}

pack::Plan make_plan(const Puzzle& puzzle, Symmetry symmetry, const pack::Planning& planning,
                     const Control& control) {
  const auto matter = std::make_shared<Case>(puzzle, control);
  pack::Plan plan;
  plan.apart = true;
  if (planning.recorded) plan.puzzle_hash = hash_of(*matter);
  if (pack::version_1::sees_no_solution(puzzle, matter->layout)) return plan;

  const pack::Subject subject{{matter, &matter->layout},
                              matter->symmetries(Symmetry::all, control)};
  const auto merged = std::make_shared<const pack::Group>(
      symmetry == Symmetry::all ? subject.group : matter->symmetries(symmetry, control));
  pack::Term& term =
      plan.terms.emplace_back(pack::version_1::plan_term(subject, planning.isa, control));
  term.method = pack::Method::tree;
  if (term.split.solutions == 0 && term.split.nodes > nodes_worth_planning) {
    const double effort = std::min<double>(term.split.nodes, pack::max_proof_effort);
    plan.refuted = pack::is_refuted(matter->layout, static_cast<std::uint64_t>(effort), control);
  }
  try_cell_openings(term, subject, planning.isa, control);
  term.split.nodes = std::max(effort_of(term.split), least_nodes);
  term.split = pack::value_or_stop(pack::split(term.tree, term.split, planning.isa, control));

  plan.jobs = term.split.jobs();
  plan.divisor = static_cast<int>(merged->size());
  plan.make_sieve = [matter, merged, control] {
    return std::make_unique<CountingSieve>(*matter, *merged, control);
  };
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
