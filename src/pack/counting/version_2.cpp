#include "pack/counting/version_2.hpp"

#include <algorithm>
#include <utility>

#include "pack/counting/at_once.hpp"
#include "pack/counting/twins.hpp"
#include "pack/model/watch.hpp"
#include "pack/search/cell_openings.hpp"
#include "pack/search/clusters/clusters.hpp"
#include "pack/search/openings.hpp"

namespace tessera::pack::version_2 {
namespace {

/// A smaller tree takes a few hundredths of a second, and is left as it is.
constexpr double min_nodes = 500'000;
/// Twins that can be named in so many ways are pooled without a contest.
constexpr std::uint64_t many_namings = 1000;
/// A node of a tree that has counters costs as much as so many of one that has none.
constexpr double counters_cost = 3;

/// Past so many, a sample may take longer than the clusters.
constexpr double min_sampled_rows = 100'000;
constexpr double max_cluster_steps = 1e12;

constexpr double nodes_per_opening = 1000;
constexpr double max_openings = 50'000;
constexpr double max_rival_rows = 2e6;
constexpr double short_memo_moves = 1e6;

/// The rows that one rough sample looks at.
double sampled_rows(const Cover& cover) {
  return 1.0 * cover.rows() * cover.max_depth();
}

Subject pooled(const Subject& subject, const Pooling& pooling) {
  auto layout = std::make_shared<Layout>(*subject.layout);
  layout->cover.kinds = pooling.kinds;
  Group group = subject.group;
  std::erase_if(group, [&](const Mapping& mapping) {
    const auto keeps = [&](int kind, const Supply& supply) {
      return pooling.kinds[kind] == supply;
    };
    return !std::equal(mapping.kind.begin(), mapping.kind.end(), pooling.kinds.begin(), keeps);
  });
  return {std::move(layout), std::move(group), subject.weight.times(pooling.namings), 2};
}

/// Nullopt unless the clusters apply and take at most `max_steps`.
std::optional<Term> by_clusters(Subject subject, double max_steps, const Control& control) {
  if (!is_nearly_empty(subject.layout->cover)) return std::nullopt;
  if (const std::optional<Pooling> pooling = pool_twins(subject.layout->cover)) {
    subject = pooled(subject, *pooling);
  }
  const auto images = static_cast<double>(std::max<std::size_t>(subject.group.size(), 1));
  const std::optional<double> steps = cluster_steps(
      subject.layout->cover, std::min(max_steps, max_cluster_steps) * images, control);
  if (!steps) return std::nullopt;

  subject.split_version = 2;
  Term term = term_of(subject, {Opening{}});
  term.method = Method::clusters;
  term.split.nodes = *steps / images / cluster_steps_per_node;
  if (!subject.group.empty()) term.first_rows = row_orbits(*subject.layout, subject.group, control);
  return term;
}

/// Whether the memo finishes in less time than a contest of openings would take.
bool is_settled_by_memo(Term& term, const Control& control) {
  MemoCount counted = count_at_once(term, short_memo_moves, control);
  if (counted.complete) term.known = std::move(counted.solutions);
  return counted.complete;
}

Term with_cell_openings(Term term, const Subject& subject, const Planning& planning,
                        const Control& control) {
  const double nodes = term.split.nodes;
  if (!term.is_walked() || term.tree.openings().front().row != no_row || subject.group.size() < 2 ||
      nodes < min_nodes || sampled_rows(*term.cover) > std::min(max_rival_rows, nodes / 20)) {
    return term;
  }
  const bool tries_memo = !planning.recorded && term.method == Method::memo_first;
  if (tries_memo && is_settled_by_memo(term, control)) return term;
  const auto most = static_cast<std::size_t>(std::min(nodes / nodes_per_opening, max_openings));
  double to_beat = nodes / version_1::rough_error;
  for (std::vector<Opening>& openings :
       cell_openings(*subject.layout, subject.group, most, control)) {
    Tree tree(*term.cover, std::move(openings));
    Split whole = value_or_stop(unsplit(tree, planning.isa, control));
    if (whole.nodes >= to_beat) continue;
    to_beat = whole.nodes;
    term.tree = std::move(tree);
    term.split = std::move(whole);
    term.split_version = 2;
  }
  // The memo gains nothing from symmetry, so it keeps a larger share of the smaller tree's effort.
  term.memo_moves = std::min(term.memo_moves, term.split.nodes / 8);
  if (tries_memo && term.memo_moves < 2 * short_memo_moves) term.method = Method::tree;
  return term;
}

double cost_of(const Term& term) {
  return term.split.nodes * (term.tree.has_counters() ? counters_cost : 1);
}

}  // namespace

std::optional<Term> before_sampling(Subject& subject, const Control& control) {
  const std::optional<Pooling> pooling = pool_twins(subject.layout->cover);
  if (pooling && pooling->namings.saturated() >= many_namings) subject = pooled(subject, *pooling);
  const double rows = sampled_rows(subject.layout->cover);
  if (rows < min_sampled_rows) return std::nullopt;
  return by_clusters(subject, rows * cluster_steps_per_node, control);
}

Term improve(Term term, const Subject& subject, const Planning& planning, const Control& control) {
  if (term.split.nodes < min_nodes) return term;
  if (auto clusters = by_clusters(subject, term.split.nodes * cluster_steps_per_node, control)) {
    if (term.method != Method::tree) clusters->memo_moves = clusters->split.nodes / 4;
    return std::move(*clusters);
  }
  term = with_cell_openings(std::move(term), subject, planning, control);
  const std::optional<Pooling> pooling = pool_twins(*term.cover);
  if (!pooling || term.known) return term;

  const Subject fewer = pooled(subject, *pooling);
  Term rival = with_cell_openings(version_1::plan_term(fewer, planning.isa, control), fewer,
                                  planning, control);
  const bool wins =
      rival.known || !rival.is_walked() || cost_of(rival) * version_1::rough_error < cost_of(term);
  return std::move(wins ? rival : term);
}

}  // namespace tessera::pack::version_2
