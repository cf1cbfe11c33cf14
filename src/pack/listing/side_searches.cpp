#include "pack/listing/side_searches.hpp"

#include <algorithm>

#include "core/jobs.hpp"
#include "pack/counting/plan.hpp"
#include "pack/proofs/refute.hpp"
#include "pack/search/first/doors.hpp"
#include "pack/search/tree/sample.hpp"

namespace tessera::pack {
namespace {

/// The scout may always make so many moves, and past that a share of the tree's nodes.
constexpr double free_moves = 1e6;
constexpr double moves_per_node = 1.0 / 32;
constexpr std::uint64_t effort_per_move = 5;

constexpr std::uint64_t proof_units_per_effort = 16;
constexpr std::uint64_t glance_effort = 250'000;
constexpr std::uint64_t max_round_effort = std::uint64_t{1} << 40;
/// Solutions given out of turn are remembered, so there must be an end to them.
constexpr std::uint64_t max_rows_given = 250'000;

}  // namespace

SideSearches::SideSearches(const Tree& tree, const Layout* layout, const TakeRows& take,
                           const Solving& solving, const Control& control)
    : tree_(tree), layout_(layout), take_(take), solving_(solving), control_(control) {}

std::optional<std::uint64_t> SideSearches::take_turn() {
  std::uint64_t tree_effort = round_effort_;
  if (round_effort_ == 0) {
    tree_effort = first_turn();
    round_effort_ = solving_.round_effort;
  } else {
    peel(2 * round_effort_);
    prove(round_effort_);
    learn(2 * round_effort_);
    round_effort_ = std::min(2 * round_effort_, max_round_effort);
  }
  if (over_) return std::nullopt;
  return tree_effort;
}

std::uint64_t SideSearches::nodes() const {
  return (scout_ ? scout_->moves() : 0) + (peeler_ ? peeler_->nodes() : 0);
}

// What the scout and then the tree find within `quick_effort` is what earlier versions print, so
// nothing else may give a solution before they have had it. Proofs cannot change an answer.
std::uint64_t SideSearches::first_turn() {
  if (layout_ == nullptr) return solving_.quick_effort;
  twins_.emplace(*layout_);
  peeler_.emplace(twins_->pooled());
  prove(glance_effort);
  if (!is_open()) return 0;
  scout_.emplace(layout_->cover, layout_->hole_kind(), solving_.quick_effort / effort_per_move);
  send_scout(free_moves);
  prove(solving_.round_effort / 2);
  if (is_open() && scout_->can_widen()) send_scout(moves_worth_making());
  return solving_.quick_effort - std::min(solving_.quick_effort, scout_->moves() * effort_per_move);
}

void SideSearches::send_scout(double until_moves) {
  while (is_open() && scout_->can_widen() && static_cast<double>(scout_->moves()) <= until_moves) {
    if (const std::optional<std::vector<Row>> rows = scout_->try_wider(control_)) give(*rows);
  }
}

double SideSearches::moves_worth_making() const {
  if (effort_of_a_descent(tree_) > 2 * solving_.quick_effort) return vast;
  return unsplit(tree_, solving_.isa, control_).value_or(Split{}).nodes * moves_per_node;
}

void SideSearches::prove(std::uint64_t effort) {
  if (layout_ == nullptr || !is_open()) return;
  const std::uint64_t units = effort * proof_units_per_effort;
  if (proof_effort_ < max_proof_effort) {
    proof_effort_ = std::min(units, max_proof_effort);
    over_ = is_refuted(*layout_, proof_effort_, control_);
  }
  over_ =
      over_ || (effort > glance_effort && is_refuted_at_doors(twins_->pooled(), units, control_));
}

void SideSearches::peel(std::uint64_t effort) {
  peeling_allowed_ += effort;
  while (peeler_ && peeler_->effort() < peeling_allowed_ && rows_given_ < max_rows_given &&
         !over_ && !must_stop(control_)) {
    if (const std::optional<std::vector<Row>> rows = peeler_->try_again(control_)) {
      give(twins_->named(*rows));
    }
  }
}

void SideSearches::learn(std::uint64_t effort) {
  if (!is_open()) return;
  if (!learner_) learner_.emplace(twins_ ? twins_->pooled().cover : tree_.cover());
  const std::optional<Learner::Verdict> verdict = learner_->run(effort, control_);
  if (!verdict) return;
  over_ = !verdict->solvable;
  if (verdict->solvable) give(twins_ ? twins_->named(verdict->rows) : verdict->rows);
}

void SideSearches::give(const std::vector<Row>& rows) {
  learner_.reset();
  rows_given_ += rows.size() + 1;
  over_ = !take_(rows);
}

/// Whether it is still in doubt that there is a solution, and there is time to find out.
bool SideSearches::is_open() const {
  return !over_ && rows_given_ == 0 && !must_stop(control_);
}

}  // namespace tessera::pack
