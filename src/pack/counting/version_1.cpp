#include "pack/counting/version_1.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "core/random.hpp"
#include "pack/model/watch.hpp"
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
constexpr double max_contest_cost = 3e7;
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

}  // namespace

Term term_of(const Subject& subject, std::vector<Opening> openings) {
  const Cover& cover = subject.layout->cover;
  return {{subject.layout, &cover},
          Tree(cover, std::move(openings)),
          subject.weight,
          subject.split_version};
}

std::optional<Split> unsplit(const Tree& tree, Isa isa, const Control& control) {
  const std::optional<Sample> rough = sample(tree, {version_1::batch_nodes}, isa, control);
  if (!rough) return std::nullopt;
  return Split{rough->nodes, rough->solutions, {}};
}

std::optional<Split> split(const Tree& tree, const Split& whole, Isa isa, const Control& control) {
  using version_1::batch_nodes;
  const double wanted = std::max(std::min(whole.nodes / nodes_per_job, ample_jobs),
                                 std::min(whole.nodes / nodes_per_long_job, max_jobs));
  const double rows_per_node = 1.0 * tree.cover().rows() * tree.cover().max_depth() / batch_nodes;
  const int jobs =
      static_cast<int>(std::min(wanted, max_sampling_rows / (1 + samples_per_job * rows_per_node)));
  if (jobs < 2) return whole;

  const int width = std::min(samples_per_job * jobs, 2 * static_cast<int>(max_jobs));
  std::optional<Sample> fine = sample(
      tree, {std::max(batch_nodes, width), jobs - 1, 0, level_nodes_per_job * jobs}, isa, control);
  if (!fine) return std::nullopt;
  return Split{whole.nodes, whole.solutions, std::move(fine->widest)};
}

namespace version_1 {

double cost_of(const Work& work, const Tree& tree) {
  const std::uint64_t batch_cost = tree.items() + (tree.cover().rows() / 64 + 1) / 8;
  return static_cast<double>(work.live_rows + work.children + work.batches * batch_cost);
}

bool sees_no_solution(const Puzzle& puzzle, const Layout& layout) {
  return !obstacles(puzzle, layout).empty();
}

Term plan_term(const Subject& subject, Isa isa, const Control& control) {
  Openings openings;
  if (!subject.group.empty()) {
    openings = best_openings(*subject.layout, subject.group, max_contest_cost, isa, control);
  }
  throw_if_stopped(control);
  Term term = term_of(subject, std::move(openings.list));
  term.split = value_or_stop(unsplit(term.tree, isa, control));
  term.method = method_for(*term.cover, term.split);
  // A move of the memo costs about as much as a node of the tree.
  term.memo_moves =
      term.method == Method::memo ? std::numeric_limits<double>::infinity() : term.split.nodes / 16;
  return term;
}

std::uint64_t puzzle_hash(const Layout& layout) {
  Hasher hasher;
  hasher.add_cover(layout.cover);
  if (layout.grid != GridKind::square) hasher.add(static_cast<std::uint64_t>(layout.grid));
  return hasher.hash();
}

std::uint64_t split_hash(const Plan& plan, const Control& control) {
  Hasher hasher;
  hasher.add(plan.divisor);
  for (const Term& term : plan.terms) {
    throw_if_stopped(control);
    hasher.add_cover(*term.cover);
    hasher.add_all(std::array{term.weight.saturated(), static_cast<std::uint64_t>(term.method)});
    for (const Opening& opening : term.tree.openings()) {
      hasher.add(opening.row);
      for (const Row row : opening.more) hasher.add(row);
    }
    for (const Path& path : term.split.cuts) hasher.add_all(path);
  }
  return hasher.hash();
}

}  // namespace version_1
}  // namespace tessera::pack
