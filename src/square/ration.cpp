#include "square/ration.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace tessera::square {
namespace {

constexpr double first_share = 0.5;
constexpr double first_share_once_learnt = 0.7;
constexpr double first_target_nodes = 700;
constexpr double growth_a_round = 3;
/// A search may overshoot its target by this factor before it is stopped; by twice that when
/// it would finish the proof.
constexpr double overshoot = 8;
/// Holes' worth of price that a piece gains when the odds that it is used early rise by a factor e.
constexpr double learning_rate = 0.15;
/// A round that falls short of a proof by fewer holes than this would cost nearly as much as one.
constexpr double near_a_proof = 0.75;

}  // namespace

bool Terms::is_exhaustive() const {
  return std::accumulate(allowances.begin(), allowances.end(), 0) > total_cost;
}

void Leftovers::sample(const Supply& supply) {
  for (int shape = 0; shape < shape_count; ++shape) pieces[shape] += supply.count(shape);
  ++samples;
}

Leftovers& Leftovers::operator+=(const Leftovers& other) {
  for (int shape = 0; shape < shape_count; ++shape) pieces[shape] += other.pieces[shape];
  samples += other.samples;
  return *this;
}

void sort_into_ring(std::span<Cell> cells) {
  Cell sum;
  for (const Cell& cell : cells) sum = {sum.row + cell.row, sum.column + cell.column};
  const int size = static_cast<int>(cells.size());
  std::vector<std::pair<double, Cell>> by_angle;
  by_angle.reserve(cells.size());
  for (const Cell& cell : cells) {
    by_angle.emplace_back(std::atan2(cell.row * size - sum.row, cell.column * size - sum.column),
                          cell);
  }
  std::sort(by_angle.begin(), by_angle.end());
  for (int i = 0; i < size; ++i) cells[i] = by_angle[i].second;
}

void Planner::begin(const Supply& supply, int spare) {
  const bool has_learnt = target_nodes_ > 0;
  supply_ = supply;
  spare_ = spare;
  target_nodes_ = first_target_nodes;
  if (!has_learnt) shares_.fill(1);
  scale_shares(has_learnt ? first_share_once_learnt : first_share);
  set_prices();
  set_allowances();
}

std::uint64_t Planner::node_budget() const {
  return static_cast<std::uint64_t>((terms_.is_exhaustive() ? 2 : 1) * overshoot * target_nodes_);
}

void Planner::revise(const std::array<std::uint64_t, sector_count>& nodes,
                     const Leftovers& leftovers) {
  const std::uint64_t budget = node_budget();
  target_nodes_ = std::min(target_nodes_ * growth_a_round, 1e17);

  // One more hole in a sector makes its search about e^2 times as large, and far more if there are
  // few to spare.
  const double log_growth_a_hole = 2 + 16.0 / spare_;
  for (int sector = 0; sector < sector_count; ++sector) {
    const double size = static_cast<double>(nodes[sector]) * (nodes[sector] >= budget ? 2 : 1) + 30;
    const double holes = std::clamp(std::log(target_nodes_ / size) / log_growth_a_hole, -1.0, 1.25);
    shares_[sector] =
        std::max(0.01, shares_[sector] + holes * hole_price / (terms_.total_cost + 1));
  }

  if (leftovers.samples > 0) {
    supply_.for_each([&](int shape) {
      const double left =
          static_cast<double>(leftovers.pieces[shape]) / static_cast<double>(leftovers.samples);
      ease_[shape] += learning_rate * std::log((supply_.count(shape) - left + 0.5) / (left + 0.5));
    });
    set_prices();
  }
  const double missing = 1 - std::accumulate(shares_.begin(), shares_.end(), 0.0);
  if (missing * (terms_.total_cost + 1) <= near_a_proof * hole_price) scale_shares(1);
  set_allowances();
}

void Planner::set_prices() {
  double hardest = HUGE_VAL;
  supply_.for_each([&](int shape) { hardest = std::min(hardest, ease_[shape]); });
  terms_.total_cost = spare_ * hole_price;
  supply_.for_each([&](int shape) {
    const double price = std::min(1.0, (ease_[shape] - hardest) / 4) * hole_price;
    terms_.prices[shape] = static_cast<int>(std::lround(price));
    terms_.total_cost += 4 * terms_.prices[shape] * supply_.count(shape);
  });
}

void Planner::set_allowances() {
  double share = 0;
  int given = 0;
  for (int sector = 0; sector < sector_count; ++sector) {
    share += shares_[sector];
    terms_.allowances[sector] =
        static_cast<int>(std::lround(share * (terms_.total_cost + 1))) - given;
    given += terms_.allowances[sector];
  }
}

void Planner::scale_shares(double sum) {
  const double factor = sum / std::accumulate(shares_.begin(), shares_.end(), 0.0);
  for (double& share : shares_) share *= factor;
}

}  // namespace tessera::square
