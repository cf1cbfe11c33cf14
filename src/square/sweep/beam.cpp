#include "square/sweep/beam.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/jobs.hpp"

namespace tessera::square {
namespace {

// A state's score guesses the logarithm of its number of packings. These are what it gains from a
// spare cell, from the logarithm of their number, and from an average cell's weight to spare.
constexpr float worth_of_spare = 1.5F;
constexpr float worth_of_log_spare = 4;
constexpr float worth_of_weight = 1;

constexpr double learning_rate = 0.5;

float log_of(int n) {
  static const auto table = [] {
    std::array<float, 256> all{};
    for (int i = 1; i < 256; ++i) all[i] = std::log(static_cast<float>(i));
    return all;
  }();
  return table[std::min(n, 255)];
}

template <class Board>
Route<Board> diagonal_route(const Board& free, unsigned turn) {
  const int down = (turn & 2) == 0 ? 1 : -1;
  const int across = (turn & 1) == 0 ? 1 : -1;
  return {sorted_cells(free, [&](int row, int column) { return down * row + across * column; }), 0};
}

}  // namespace

template <class Board>
std::optional<std::vector<Move>> Beam<Board>::find(const Task<Board>& task, std::size_t width,
                                                   Stepper<Board>& stepper) {
  const Route<Board> route = diagonal_route(task.question.free, turn_++);
  Course<Board> course(task, {}, {&route, 1});
  course.most_holes = 1;
  course.reach = 3;
  Purse::Amounts all;
  all.fill(static_cast<std::int16_t>(course.tariff.rationed().total));
  all.back() = static_cast<std::int16_t>(course.tariff.weighed().total);
  states_.assign(1, course.start(0, Purse(all)));
  ease_ = learnt_;

  const int pieces = task.question.supply.pieces();
  std::vector<std::vector<Link>> history;
  for (int left = pieces - 1; left >= 0; --left) {
    stepper.step(course, states_, 0, 16 * width, next_);
    if (next_.states.empty() || must_stop(task.control)) return std::nullopt;
    history.push_back(keep_best(course, width));
    if (left == pieces / 3 || left == pieces / 2 || left == 2 * pieces / 3) learn(course, left);
  }
  std::vector<Move> packing;
  for (std::size_t at = 0; !history.empty(); history.pop_back()) {
    const Link& link = history.back()[at];
    packing.push_back({link.shape, link.position});
    at = link.parent;
  }
  return packing;
}

/// A state's mark is the part of its score that is due to the pieces left: the more orders they
/// have, and the easier they are, the better.
template <class Board>
std::vector<Link> Beam<Board>::keep_best(const Course<Board>& course, std::size_t width) {
  const auto weight_of_cell = static_cast<float>(course.tariff.weighed().hole);
  std::vector<std::pair<float, std::uint32_t>> ranking;
  ranking.reserve(next_.states.size());
  for (std::uint32_t i = 0; i < next_.links.size(); ++i) {
    const Link& link = next_.links[i];
    if (link.child < ranking.size()) continue;
    State<Board>& state = next_.states[link.child];
    state.mark += log_of(course.count(state, link.shape) + 1) - ease_[link.shape];
    const float score = state.mark + worth_of_spare * state.spare +
                        worth_of_log_spare * log_of(state.spare + 1) +
                        worth_of_weight * state.purse.weight_left() / weight_of_cell;
    ranking.emplace_back(-score, i);
  }
  if (ranking.size() > width) {
    std::nth_element(ranking.begin(), ranking.begin() + static_cast<std::ptrdiff_t>(width),
                     ranking.end());
    ranking.resize(width);
  }
  std::vector<Link> links;
  links.reserve(ranking.size());
  states_.clear();
  for (const auto& ranked : ranking) {
    links.push_back(next_.links[ranked.second]);
    states_.push_back(next_.states[links.back().child]);
  }
  return links;
}

template <class Board>
void Beam<Board>::learn(const Course<Board>& course, int pieces_left) {
  const Supply& supply = course.question.supply;
  supply.for_each([&](int shape) {
    double left = 0;
    for (const State<Board>& state : states_) left += course.count(state, shape);
    const double due = 1.0 * supply.count(shape) * pieces_left / supply.pieces();
    left /= static_cast<double>(states_.size());
    learnt_[shape] += static_cast<float>(learning_rate * std::log((due + 0.5) / (left + 0.5)));
  });
}

template class Beam<SmallBoard>;
template class Beam<WideBoard>;

}  // namespace tessera::square
