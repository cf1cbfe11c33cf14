#include "square/weights.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <numeric>

namespace tessera::square {
namespace {

/// These take as long as some 10,000 nodes, and come within about half a cell of the best bound.
constexpr int steps = 500;

template <class Number>
Number weight_of(const Footing& footing, const std::vector<Number>& weights) {
  const auto [a, b, c, d] = footing.cells;
  return weights[a] + weights[b] + weights[c] + weights[d];
}

/// The best weights are the dual of a linear program: lay fractions of pieces, the shapes in the
/// supply's proportions, and as many as can be with no cell covered more than once. This solves it
/// roughly, by the primal-dual method of Chambolle and Pock.
class Relaxation {
 public:
  Relaxation(std::span<const Footing> footings, const Supply& supply, int cells)
      : footings_(footings), supply_(supply), laid_(footings.size()), weights_(cells) {
    for (const Footing& footing : footings) {
      for (const int cell : footing.cells) weights_[cell] = 1;
    }
    area_ = std::accumulate(weights_.begin(), weights_.end(), 0.0F);
    worths_.fill(4);
  }

  void step() {
    // Lay more where a shape is worth more than its cells weigh, and less elsewhere.
    const float pace = 0.2F / static_cast<float>(std::popcount(supply_.present()));
    std::vector<float> cover(weights_.size());
    std::array<float, shape_count> pieces{};
    for (std::size_t i = 0; i < footings_.size(); ++i) {
      const Footing& footing = footings_[i];
      const float gain = worths_[footing.shape] - weight_of(footing, weights_);
      const float laid = std::max(0.0F, laid_[i] + pace * gain);
      const float foreseen = 2 * laid - laid_[i];
      laid_[i] = laid;
      for (const int cell : footing.cells) cover[cell] += foreseen;
      pieces[footing.shape] += foreseen;
    }

    // Cells that are covered too often gain weight, and shapes that are laid too often lose worth.
    for (std::size_t cell = 0; cell < weights_.size(); ++cell) {
      weights_[cell] = std::max(0.0F, weights_[cell] + (cover[cell] - 1) / 4);
    }
    float laid = 0;
    float wanted = 0;
    supply_.for_each([&](int shape) {
      laid += pieces[shape] * count(shape);
      wanted += count(shape) * count(shape);
    });
    supply_.for_each([&](int shape) {
      worths_[shape] -= (pieces[shape] - laid / wanted * count(shape)) / area_;
    });
  }

  [[nodiscard]] const std::vector<float>& weights() const { return weights_; }

 private:
  [[nodiscard]] float count(int shape) const { return static_cast<float>(supply_.count(shape)); }

  std::span<const Footing> footings_;
  const Supply& supply_;
  std::vector<float> laid_;
  std::vector<float> weights_;
  std::array<float, shape_count> worths_{};
  float area_ = 0;
};

}  // namespace

Weights weigh_cells(std::span<const Footing> footings, const Supply& supply, int cells) {
  Relaxation relaxation(footings, supply, cells);
  for (int step = 0; step < steps; ++step) relaxation.step();

  // The cap keeps all sums far within an int.
  constexpr float heaviest = 64;
  Weights weights;
  for (const float weight : relaxation.weights()) {
    weights.of_cell.push_back(static_cast<int>(std::min(heaviest, weight) * Weights::unit));
  }
  weights.least.fill(INT_MAX);
  for (const Footing& footing : footings) {
    int& least = weights.least[footing.shape];
    least = std::min(least, weight_of(footing, weights.of_cell));
  }
  return weights;
}

}  // namespace tessera::square
