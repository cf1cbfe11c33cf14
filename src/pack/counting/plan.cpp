#include "pack/counting/plan.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "pack/counting/lean.hpp"
#include "pack/counting/version_1.hpp"
#include "pack/counting/version_2.hpp"
#include "pack/model/condense.hpp"
#include "pack/model/watch.hpp"
#include "pack/proofs/refute.hpp"
#include "pack/search/memo/rooms.hpp"
#include "tessera/error.hpp"

namespace tessera::pack {
namespace {

/// A smaller tree is searched sooner than a proof is sought or the memo is tried on its rooms.
constexpr double nodes_worth_help = 1e6;
/// Rows that a tree's nodes look at, about a twentieth of a second's work.
constexpr double rows_worth_a_lean_tree = 3e8;
/// A sample of so many rows takes as long as a first try at a proof.
constexpr double rows_worth_proof = 5e5;
/// A proof may take about a twentieth of the search's time.
constexpr double proof_effort_per_node = 3;

Subject subject_of(Cover cover, int weight) {
  auto layout = std::make_shared<Layout>();
  layout->cover = std::move(cover);
  return {std::move(layout), {}, BigCount(weight)};
}

class Planner {
 public:
  Planner(const Planning& planning, const Control& control)
      : planning_(planning), control_(control) {
    assert(planning.split_version >= 1 && planning.split_version <= newest_split_version);
  }

  Plan plan(const Puzzle& puzzle, Symmetry symmetry) && {
    Subject whole{condensed_layout(puzzle, Colours::only_restrict)};
    if (planning_.recorded) plan_.puzzle_hash = version_1::puzzle_hash(*whole.layout);
    throw_if_stopped(control_);
    if (version_1::sees_no_solution(puzzle, *whole.layout)) return std::move(plan_);
    if (has_coloured_piece(puzzle)) mind_colours(puzzle, symmetry, whole);

    const Layout& layout = *whole.layout;
    if (1.0 * layout.cover.rows() * layout.cover.max_depth() > rows_worth_proof) {
      seek_proof(layout, first_proof_effort);
    }
    if (is_settled()) return std::move(plan_);
    whole.group = symmetries(layout, Symmetry::all, control_);
    const Group merged =
        symmetry == Symmetry::all ? whole.group : symmetries(layout, symmetry, control_);
    plan_.divisor = static_cast<int>(merged.size());
    add_term(whole);
    if (is_settled()) return std::move(plan_);
    for (FixedSolutions& fixed : burnside_terms(layout, merged, control_)) {
      add_term(subject_of(std::move(fixed.cover), fixed.mappings));
    }
    return cut_into_jobs();
  }

  Plan plan(const ExactCover& problem) && {
    const Subject whole = subject_of(cover_of(problem).cover, 1);
    plan_.puzzle_hash = version_1::puzzle_hash(*whole.layout);
    plan_.terms.push_back(version_1::plan_term(whole, planning_.isa, control_));
    return cut_into_jobs();
  }

 private:
  [[nodiscard]] bool is_settled() const { return plan_.refuted && !planning_.recorded; }

  [[nodiscard]] std::shared_ptr<const Layout> condensed_layout(const Puzzle& puzzle,
                                                               Colours colours) const {
    auto layout = std::make_shared<Layout>(lay_out(puzzle, control_, colours));
    condense(*layout, control_);
    return layout;
  }

  /// Colours that add no placement and forbid no symmetry leave the count as version 1 has it.
  void mind_colours(const Puzzle& puzzle, Symmetry symmetry, Subject& whole) {
    std::shared_ptr<const Layout> coloured;
    try {
      coloured = condensed_layout(puzzle, Colours::tell_apart);
    } catch (const InputError&) {
      // With its colours, the puzzle has too many placements.
      if (planning_.split_version > 1) throw;
    }
    if (coloured && coloured->cover.rows() == whole.layout->cover.rows() &&
        symmetries(*coloured, symmetry, control_) ==
            symmetries(*whole.layout, symmetry, control_)) {
      return;
    }
    plan_.overlooks_colours = planning_.split_version == 1;
    if (!plan_.overlooks_colours) whole = {.layout = std::move(coloured), .split_version = 2};
  }

  void seek_proof(const Layout& layout, double effort) {
    if (plan_.refuted) return;
    const double allowed = std::min(effort, static_cast<double>(max_proof_effort));
    plan_.refuted = is_refuted(layout, static_cast<std::uint64_t>(allowed), control_);
  }

  void add_term(Subject subject) {
    const std::shared_ptr<const Layout> layout = subject.layout;
    const bool improves = planning_.split_version >= 2;
    std::optional<Term> term;
    if (improves) term = version_2::before_sampling(subject, control_);
    if (!term) {
      term = version_1::plan_term(subject, planning_.isa, control_);
      const Split& rough = term->split;
      if (plan_.terms.empty() && rough.solutions == 0 && rough.nodes > nodes_worth_help) {
        seek_proof(*layout, rough.nodes * proof_effort_per_node);
      }
      if (is_settled()) return;
      if (improves) term = version_2::improve(std::move(*term), subject, planning_, control_);
      if (improves && plan_.terms.empty()) try_lean_tree(*term, subject);
    }
    plan_.terms.push_back(std::move(*term));
  }

  /// Stored counts on cubes rest on their trees as they are.
  void try_lean_tree(Term& term, const Subject& subject) const {
    if ((planning_.recorded && subject.layout->grid == GridKind::square) ||
        term.method != Method::tree || term.known ||
        term.split.nodes * term.cover->rows() < rows_worth_a_lean_tree) {
      return;
    }
    std::optional<Term> lean = lean_term(subject, planning_.isa, control_);
    if (lean && lean->split.nodes < term.split.nodes) term = std::move(*lean);
  }

  Plan cut_into_jobs() {
    for (Term& term : plan_.terms) {
      if (term.is_walked() && !term.known) {
        term.split = value_or_stop(split(term.tree, term.split, planning_.isa, control_));
      }
      term.first_job = plan_.jobs;
      plan_.jobs += term.split.jobs();
      plan_.split_version = std::max(plan_.split_version, term.split_version);
    }
    if (planning_.recorded) plan_.split_hash = version_1::split_hash(plan_, control_);

    // The memo does all of a term's jobs or none, so trying it on more terms leaves the split
    // alone.
    for (Term& term : plan_.terms) {
      if (term.method == Method::tree && term.split.nodes > nodes_worth_help &&
          has_rooms(*term.cover, control_)) {
        term.method = Method::memo_first;
      }
    }
    return std::move(plan_);
  }

  const Planning& planning_;
  const Control& control_;
  Plan plan_;
};

}  // namespace

Range Split::range(std::size_t job) const {
  assert(job < jobs());
  return {job == 0 ? Path{} : cuts[job - 1], job == cuts.size() ? Path{} : cuts[job]};
}

std::optional<Plan> plan_count(const Puzzle& puzzle, Symmetry symmetry, const Planning& planning,
                               const Control& control) {
  return unless_stopped([&] { return Planner(planning, control).plan(puzzle, symmetry); });
}

std::optional<Plan> plan_count(const ExactCover& problem, const Planning& planning,
                               const Control& control) {
  return unless_stopped([&] { return Planner(planning, control).plan(problem); });
}

}  // namespace tessera::pack
