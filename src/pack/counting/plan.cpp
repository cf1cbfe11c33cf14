#include "pack/counting/plan.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "core/jobs.hpp"
#include "core/random.hpp"
#include "pack/proofs/obstacles.hpp"
#include "pack/search/openings.hpp"
#include "pack/search/tree/sample.hpp"

namespace tessera::pack {
namespace {

constexpr double nodes_per_job = 40'000;
/// Past `ample_jobs`, jobs grow to about a second each before there are more of them.
constexpr double ample_jobs = 512;
constexpr double nodes_per_long_job = 30e6;
constexpr double max_jobs = 16'384;
/// Jobs are cut on the first level with so many nodes for each. Higher up, one node can outweigh a
/// job; lower down, the sample has gathered in clumps and leaves large gaps.
constexpr double level_nodes_per_job = 128;
constexpr int samples_per_job = 8;
/// Sampling for more jobs may look at so many rows, about a second's work.
constexpr double max_sampling_rows = 1e8;
constexpr double max_contest_effort = 3e7;
/// About a minute's search.
constexpr double long_nodes = 1e9;
/// No machine will list a tree this large.
constexpr double hopeless_nodes = 1e15;

class Hasher {
 public:
  void add(std::uint64_t value) { hash_ = mix(hash_ + value + 1); }

  template <class Values>
  void add_all(const Values& values) {
    std::uint64_t folded = values.size();
    for (const std::uint64_t value : values) folded = folded * 0x100000001b3 + value;
    add(folded);
  }

  void add_cover(const Cover& cover) {
    add_all(std::array{cover.cells, cover.required_cells, cover.area});
    for (const Supply& supply : cover.kinds)
      add_all(std::array{supply.min, supply.max, supply.size});
    for (const auto& [low, high] : cover.neighbours) add_all(std::array{low, high});
    for (Row row = 0; row < cover.rows(); ++row) {
      add(cover.kind_of(row));
      add_all(cover.cells_of(row));
    }
  }

  [[nodiscard]] std::uint64_t hash() const { return hash_; }

 private:
  std::uint64_t hash_ = 0;
};

/// The ways in which the pieces that are left can differ.
double supply_states(const Cover& cover) {
  double states = 1;
  double widest = 1;
  for (int kind = 0; kind < std::ssize(cover.kinds); ++kind) {
    const Supply& supply = cover.kinds[kind];
    const double values = 1.0 + (cover.can_run_out(kind) ? supply.max : supply.min);
    states = std::min(states * values, 1e100);
    widest = std::max(widest, values);
  }
  return states / widest;  // The area settles one kind.
}

/// The memo pays when many partial packings use the same pieces. It surely does when, besides, the
/// tree is mostly solutions.
Method method_for(const Cover& cover, const Split& split) {
  const double states = supply_states(cover);
  if (split.nodes < nodes_per_job || split.nodes < 1000 * states * states) return Method::tree;
  const bool is_tiling = cover.required_cells == cover.cells && 50 * split.solutions > split.nodes;
  return split.nodes > (is_tiling ? long_nodes : hopeless_nodes) ? Method::memo
                                                                 : Method::memo_first;
}

Term make_term(Cover cover, std::vector<Opening> openings, int weight) {
  auto owned = std::make_unique<const Cover>(std::move(cover));
  Tree tree(*owned, std::move(openings));
  return {std::move(owned), std::move(tree), weight};
}

std::optional<Plan> with_jobs(Plan plan, Isa isa, const Control& control) {
  Hasher hasher;
  hasher.add(plan.divisor);
  for (Term& term : plan.terms) {
    std::optional<Split> jobs = unsplit(term.tree, isa, control);
    if (!jobs) return std::nullopt;
    term.method = method_for(*term.cover, *jobs);
    if (term.method != Method::memo) jobs = split(term.tree, *jobs, isa, control);
    if (!jobs) return std::nullopt;
    term.split = std::move(*jobs);
    term.first_job = plan.jobs;
    plan.jobs += term.split.jobs();

    hasher.add_cover(*term.cover);
    hasher.add_all(std::array{term.weight, static_cast<int>(term.method)});
    for (const Opening& opening : term.tree.openings()) hasher.add(opening.row);
    for (const Path& path : term.split.cuts) hasher.add_all(path);
  }
  plan.split_hash = hasher.hash();
  return plan;
}

}  // namespace

double Term::memo_moves() const {
  // A move of the memo costs about as much as a node of the tree.
  return method == Method::memo ? std::numeric_limits<double>::infinity() : split.nodes / 16;
}

Range Split::range(std::size_t job) const {
  return {job == 0 ? Path{} : cuts[job - 1], job == cuts.size() ? Path{} : cuts[job]};
}

std::optional<Split> unsplit(const Tree& tree, Isa isa, const Control& control) {
  const std::optional<Sample> rough = sample(tree, {}, isa, control);
  if (!rough) return std::nullopt;
  return Split{rough->nodes, rough->solutions, {}};
}

std::optional<Split> split(const Tree& tree, const Split& whole, Isa isa, const Control& control) {
  const double wanted = std::max(std::min(whole.nodes / nodes_per_job, ample_jobs),
                                 std::min(whole.nodes / nodes_per_long_job, max_jobs));
  const double rows_per_lane = 1.0 * tree.cover().rows() * tree.cover().max_depth() / lane_count;
  const int jobs =
      static_cast<int>(std::min(wanted, max_sampling_rows / (1 + samples_per_job * rows_per_lane)));
  if (jobs < 2) return whole;

  const int width = std::min(samples_per_job * jobs, 2 * static_cast<int>(max_jobs));
  std::optional<Sample> fine = sample(
      tree, {std::max(lane_count, width), jobs - 1, 0, level_nodes_per_job * jobs}, isa, control);
  if (!fine) return std::nullopt;
  return Split{whole.nodes, whole.solutions, std::move(fine->widest)};
}

std::optional<Plan> plan_count(const Puzzle& puzzle, Symmetry symmetry, Isa isa,
                               const Control& control) {
  Layout layout = lay_out(puzzle);
  Plan plan;
  Hasher hasher;
  hasher.add_cover(layout.cover);
  plan.puzzle_hash = hasher.hash();
  if (!obstacles(puzzle, layout).empty()) return plan;

  const Group group = symmetries(layout, Symmetry::all);
  const Group merged = symmetry == Symmetry::all ? group : symmetries(layout, symmetry);
  plan.divisor = static_cast<int>(merged.size());
  std::vector<FixedSolutions> fixed = burnside_terms(layout, merged);
  Openings openings = best_openings(layout, group, max_contest_effort, isa, control);
  if (must_stop(control)) return std::nullopt;
  plan.terms.push_back(make_term(std::move(layout.cover), std::move(openings.list), 1));
  for (FixedSolutions& term : fixed) {
    plan.terms.push_back(make_term(std::move(term.cover), {Opening{}}, term.mappings));
  }
  return with_jobs(std::move(plan), isa, control);
}

std::optional<Plan> plan_count(const ExactCover& problem, Isa isa, const Control& control) {
  Plan plan;
  plan.terms.push_back(make_term(cover_of(problem).cover, {Opening{}}, 1));
  Hasher hasher;
  hasher.add_cover(*plan.terms.front().cover);
  plan.puzzle_hash = hasher.hash();
  return with_jobs(std::move(plan), isa, control);
}

}  // namespace tessera::pack
