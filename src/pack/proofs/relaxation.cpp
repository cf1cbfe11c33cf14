#include "pack/proofs/relaxation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "pack/proofs/weighing.hpp"

// Only +, -, *, / and square roots are used, so every processor finds the same weights.

namespace tessera::pack {
namespace {

constexpr int steps_per_advance = 16;
/// The anchor moves up once it has served this share of all steps.
constexpr double anchor_share = 0.25;

double squared(double value) {
  return value * value;
}

}  // namespace

/// `fraction(pool, index, runs)` is called once for each placement, in order.
template <class Fraction>
Relaxation::Load Relaxation::load_of(Fraction fraction) const {
  Load load{std::vector<double>(room_.area() + 1), {}};
  std::size_t index = 0;
  for (const Pool& pool : room_.pools) {
    double copies = 0;
    for (std::size_t placement = 0; placement < pool.placements(); ++placement) {
      const std::span<const Run> runs = pool.runs_of(placement);
      const double laid = fraction(load.copies.size(), index++, runs);
      if (laid == 0) continue;
      copies += laid;
      add_along(runs, laid, load.cells);
    }
    load.copies.push_back(copies);
  }
  load.cells.pop_back();
  std::partial_sum(load.cells.begin(), load.cells.end(), load.cells.begin());
  return load;
}

Relaxation::Relaxation(const Room& room, const Counts& counts) : room_(room), counts_(counts) {
  crowding_ = load_of([](auto...) { return 1.0; }).cells;
  for (double& placements : crowding_) placements = std::max(placements, 1.0);
  balance_ = std::accumulate(crowding_.begin(), crowding_.end(), 0.0) / room.area() / 4;
  for (const Pool& pool : room.pools) now_.laid.resize(now_.laid.size() + pool.placements());
  now_.weights.resize(room.area());
  now_.worths.resize(room.pools.size());
  anchor_ = best_ = now_;
}

std::uint64_t Relaxation::work(const Room& room) {
  return (steps_per_advance + 1) * 3 * room.work();
}

void Relaxation::advance() {
  if (steps_ > 0 && steps_from_anchor_ >= anchor_share * steps_) restart();
  for (int i = 0; i < steps_per_advance; ++i) step();
}

void Relaxation::step() {
  ++steps_;
  const double pull = 1.0 / (++steps_from_anchor_ + 1);
  // Goes twice as far as to `next`, less a pull toward the anchor. Returns where twice as far is.
  const auto move = [&](std::vector<double> Point::*part, std::size_t index, double next) {
    const double beyond = 2 * next - (now_.*part)[index];
    (best_.*part)[index] = next;
    (now_.*part)[index] = beyond + pull * ((anchor_.*part)[index] - beyond);
    return beyond;
  };

  // Lay more where a piece is worth more than its cells weigh, and less elsewhere.
  std::vector<double> before(room_.area() + 1);
  std::partial_sum(now_.weights.begin(), now_.weights.end(), before.begin() + 1);
  std::vector<double> paces;
  for (const Supply& supply : counts_) paces.push_back(0.49 / (balance_ * supply.size));
  const Load load = load_of([&](std::size_t pool, std::size_t index, std::span<const Run> runs) {
    const double gain = now_.worths[pool] - weight_of(runs, before);
    return move(&Point::laid, index, std::max(0.0, now_.laid[index] + paces[pool] * gain));
  });

  // Cells that are covered too often gain weight, and pieces that are laid too often lose worth.
  for (int cell = 0; cell < room_.area(); ++cell) {
    const double gain = balance_ / crowding_[cell] * (load.cells[cell] - 1);
    move(&Point::weights, cell, std::clamp(now_.weights[cell] + gain, -1.0, 1.0));
  }
  for (std::size_t pool = 0; pool < counts_.size(); ++pool) {
    const auto [min, max, size] = counts_[pool];
    const double pace = balance_ * size / static_cast<double>(room_.pools[pool].placements());
    const double copies = load.copies[pool] - now_.worths[pool] / pace;
    move(&Point::worths, pool, pace * (std::clamp<double>(copies, min, max) - copies));
  }
}

/// Also shifts the balance toward whichever side had further to go.
void Relaxation::restart() {
  double fractions = 0;
  double weights = 0;
  std::size_t index = 0;
  for (const Pool& pool : room_.pools) {
    for (const std::size_t end = index + pool.placements(); index < end; ++index) {
      fractions += 2 * pool.supply.size * squared(best_.laid[index] - anchor_.laid[index]);
    }
  }
  for (int cell = 0; cell < room_.area(); ++cell) {
    weights += crowding_[cell] * squared(best_.weights[cell] - anchor_.weights[cell]);
  }
  constexpr double standstill = 1e-12;
  if (fractions > standstill && weights > standstill) {
    balance_ = std::sqrt(balance_ * std::sqrt(weights / fractions));
  }
  anchor_ = now_ = best_;
  steps_from_anchor_ = 0;
}

double Relaxation::misfit() const {
  const Load load = load_of([&](auto, std::size_t index, auto) { return best_.laid[index]; });
  double area = 0;
  for (const double covered : load.cells) area += std::abs(covered - 1);
  for (std::size_t pool = 0; pool < counts_.size(); ++pool) {
    const auto [min, max, size] = counts_[pool];
    area += size * std::abs(load.copies[pool] - std::clamp<double>(load.copies[pool], min, max));
  }
  return area;
}

}  // namespace tessera::pack
