#include "square/weights.hpp"

#include <algorithm>
#include <cassert>
#include <climits>
#include <cstring>
#include <utility>

namespace tessera::square {
namespace {

/// These come within about half a cell of the best bound.
constexpr int relaxation_steps = 300;

/// Four cells' worth of numbers, which any processor has a register for.
using Four [[gnu::vector_size(16)]] = float;

Four four_at(const float* first) {
  Four four;
  std::memcpy(&four, first, sizeof four);
  return four;
}

void put(float* first, Four four) {
  std::memcpy(first, &four, sizeof four);
}

Four at_least_zero(Four four) {
  return four > 0 ? four : 0;
}

/// The best weights are the dual of a linear program: lay fractions of pieces, the shapes in the
/// supply's proportions, and as many as can be with no cell covered more than once. This solves it
/// roughly, by the primal-dual method of Chambolle and Pock.
template <class Board>
class Relaxation {
 public:
  Relaxation(const Question<Board>& question, const AllowedMoves<Board>& allowed)
      : area_(static_cast<float>(question.free.count())) {
    question.free.for_each([&](int cell) { weights_[margin + cell] = 1; });
    Board reach = question.free;
    int positions = 0;
    question.supply.for_each([&](int shape) {
      Layer& layer = layers_.emplace_back(shape, static_cast<float>(question.supply.count(shape)));
      const Board open = allowed.open(shape, question.free);
      open.for_each([&](int position) { layer.is_open[margin + position] = 1; });
      positions += open.count();
      reach |= open;
    });
    reach.for_each([&](int cell) {
      if (fours_.empty() || fours_.back() + 4 <= margin + cell) fours_.push_back(margin + cell);
    });
    pace_ = 0.2F * area_ / static_cast<float>(positions);
  }

  /// Cells that are covered too often gain weight, and shapes that are laid too often lose worth.
  void step() {
    float laid = 0;
    float wanted = 0;
    for (Layer& layer : layers_) {
      lay(layer);
      laid += layer.pieces * layer.count;
      wanted += layer.count * layer.count;
    }
    for (Layer& layer : layers_)
      layer.worth -= (layer.pieces - laid / wanted * layer.count) / area_;
    for (const int at : fours_) {
      Four cover{};
      for (const Layer& layer : layers_) {
        const auto [a, b, c, d] = offsets<Board>[layer.shape];
        const float* here = &layer.foreseen[at];
        cover += four_at(here - a) + four_at(here - b) + four_at(here - c) + four_at(here - d);
      }
      put(&weights_[at], at_least_zero(four_at(&weights_[at]) + (cover - 1) / 4));
    }
  }

  [[nodiscard]] float weight(int cell) const { return weights_[margin + cell]; }

 private:
  /// A piece reaches so far past the first and the last cell.
  static constexpr int margin = 4 * Board::size;
  using Plane = std::array<float, Board::size * Board::size + 2 * margin>;

  /// The fractions of one shape's pieces, by position.
  struct Layer {
    Layer(int its_shape, float its_count) : shape(its_shape), count(its_count) {}

    int shape;
    float count;
    float worth = 4;
    float pieces = 0;
    Plane is_open{};
    Plane laid{};
    Plane foreseen{};
  };

  /// Lays more where a shape is worth more than its cells weigh, and less elsewhere.
  void lay(Layer& layer) const {
    const auto [a, b, c, d] = offsets<Board>[layer.shape];
    const float worth = layer.worth;
    const float pace = pace_;
    Four sum{};
    for (const int at : fours_) {
      const float* here = &weights_[at];
      const Four gain =
          worth - (four_at(here + a) + four_at(here + b) + four_at(here + c) + four_at(here + d));
      const Four before = four_at(&layer.laid[at]);
      const Four laid = at_least_zero(before + pace * gain) * four_at(&layer.is_open[at]);
      put(&layer.laid[at], laid);
      put(&layer.foreseen[at], 2 * laid - before);
      sum += 2 * laid - before;
    }
    layer.pieces = sum[0] + sum[1] + sum[2] + sum[3];
  }

  std::vector<Layer> layers_;
  std::vector<int> fours_;  ///< The first cells of runs of four that take in all that matters.
  Plane weights_{};
  float area_;
  float pace_ = 0;
};

}  // namespace

template <class Board>
Weights weigh(const Question<Board>& question, const AllowedMoves<Board>& allowed,
              std::vector<int> of_cell) {
  Weights weights{std::move(of_cell)};
  question.free.for_each([&](int cell) {
    assert(weights.of_cell[cell] >= 0);
    weights.spare += weights.of_cell[cell];
  });
  question.supply.for_each([&](int shape) {
    int least = INT_MAX;
    allowed.open(shape, question.free).for_each([&](int position) {
      least = std::min(least, weight_of<Board>({shape, position}, weights.of_cell));
    });
    assert(least < INT_MAX);
    weights.least[shape] = least;
    weights.spare -= least * question.supply.count(shape);
  });
  return weights;
}

template <class Board>
Weights tightest_weights(const Question<Board>& question, const AllowedMoves<Board>& allowed) {
  Relaxation<Board> relaxation(question, allowed);
  for (int step = 0; step < relaxation_steps; ++step) relaxation.step();
  std::vector<int> of_cell(Board::size * Board::size);
  question.free.for_each([&](int cell) {
    of_cell[cell] = static_cast<int>(
        std::min<float>(Weights::heaviest, relaxation.weight(cell) * Weights::unit));
  });
  return weigh(question, allowed, std::move(of_cell));
}

template Weights weigh(const Question<SmallBoard>&, const AllowedMoves<SmallBoard>&,
                       std::vector<int>);
template Weights weigh(const Question<WideBoard>&, const AllowedMoves<WideBoard>&,
                       std::vector<int>);
template Weights tightest_weights(const Question<SmallBoard>&, const AllowedMoves<SmallBoard>&);
template Weights tightest_weights(const Question<WideBoard>&, const AllowedMoves<WideBoard>&);

}  // namespace tessera::square
