#include "square/sweep/planner.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/jobs.hpp"

namespace tessera::square {
namespace {

/// For a search that is e times too large, a sector's start moves by about so many holes.
constexpr double shift_rate = 0.14;
/// What a cell's price gains when the odds that its shape is used early rise by a factor e.
constexpr double price_rate = 0.045;
/// After so many rehearsals, both rates have halved.
constexpr double settling_lessons = 15;
/// The rule for prices overshoots a little, so they lose this share at each rehearsal.
constexpr double price_decay = 0.03;
/// One more hole's worth in a state's purse multiplies its descendants by e to about this power.
constexpr double growth_a_hole = 1.5;
/// A state that lives stands for about so many nodes.
constexpr double nodes_a_state = 2;

}  // namespace

/// Sums over the states of the whole search, as the sample has them.
template <class Board>
struct Planner<Board>::Tally {
  void add(const Course<Board>& course, const State<Board>& state) {
    states += state.mark;
    on_route[state.route] += state.mark;
    course.question.supply.for_each(
        [&](int shape) { left[shape] += state.mark * course.count(state, shape); });
  }

  double states = 0;
  std::array<double, stage_count> on_route{};
  std::array<double, shape_count> left{};
};

template <class Board>
void Planner<Board>::begin(const Task<Board>& task) {
  task_ = &task;
  routes_ = ring_routes(task.question.free);
  estimate_ = 0;
  lessons_ /= 2;
}

template <class Board>
double Planner<Board>::rehearse(std::size_t width, Stepper<Board>& stepper) {
  const Course<Board> terms = course();
  states_.clear();
  for (int start = 0; start < stage_count; ++start) {
    const Purse purse = ration(terms.tariff, shifts_, start);
    if (!purse.overdrawn()) states_.push_back(terms.start(start, purse));
  }
  assert(!states_.empty());
  Tally tally;
  for (int left = terms.question.supply.pieces(); left > 0 && !states_.empty(); --left) {
    for (const State<Board>& state : states_) tally.add(terms, state);
    if (must_stop(task_->control)) return HUGE_VAL;
    stepper.step(terms, states_, 0, 16 * width, next_);
    draw_sample(width, terms.tariff.rationed().hole);
  }
  learn(terms, tally);
  const double nodes = nodes_a_state * tally.states;
  return estimate_ = estimate_ > 0 ? std::sqrt(estimate_ * nodes) : nodes;
}

template <class Board>
Course<Board> Planner<Board>::course() const {
  const Supply& supply = task_->question.supply;
  double hardest = HUGE_VAL;
  supply.for_each([&](int shape) { hardest = std::min(hardest, ease_[shape]); });
  Prices prices{};
  supply.for_each([&](int shape) { prices[shape] = std::min(1.0, ease_[shape] - hardest); });
  return {*task_, prices, routes_};
}

/// Sets the promises, and returns for each route the chance of being drawn that a unit of promise
/// gives. Routes with few states get more than their share, so that each one's size is known.
template <class Board>
std::array<float, stage_count> Planner<Board>::rate_routes(std::size_t width, double hole) {
  std::array<int, stage_count> richest{};
  for (const State<Board>& state : next_.states) {
    richest[state.route] = std::max(richest[state.route], state.purse.ration_left());
  }
  std::array<float, stage_count> promised{};
  std::array<float, stage_count> rates{};
  promises_.clear();
  for (const State<Board>& state : next_.states) {
    const double holes = (state.purse.ration_left() - richest[state.route]) / hole;
    promises_.push_back(state.mark * std::exp(static_cast<float>(growth_a_hole * holes)));
    promised[state.route] += promises_.back();
    rates[state.route] += state.mark;
  }
  float sum = 0;
  for (float& rate : rates) sum += rate = std::sqrt(std::sqrt(rate));
  for (int route = 0; route < stage_count; ++route) {
    if (promised[route] > 0) rates[route] *= static_cast<float>(width) / sum / promised[route];
  }
  return rates;
}

template <class Board>
void Planner<Board>::draw_sample(std::size_t width, double hole) {
  states_.clear();
  if (next_.states.size() <= width) return states_.swap(next_.states);
  const std::array<float, stage_count> rates = rate_routes(width, hole);
  float due = static_cast<float>(random_.below(1024)) / 1024;
  for (std::size_t i = 0; i < next_.states.size(); ++i) {
    const State<Board>& state = next_.states[i];
    const float chance = std::min(1.0F, promises_[i] * rates[state.route]);
    due += chance;
    if (due < 1) continue;
    due -= 1;
    states_.push_back(state);
    states_.back().mark /= chance;
  }
}

/// A large search gets less to spend, and a shape that is used up early gets dearer.
template <class Board>
void Planner<Board>::learn(const Course<Board>& course, const Tally& tally) {
  const Cost& cost = course.tariff.rationed();
  const Supply& supply = course.question.supply;
  const double pace = 1 / (1 + lessons_++ / settling_lessons);
  // With more cells to spare, one more hole makes less difference.
  const double holes = pace * shift_rate * std::sqrt(course.question.spare() / 8.0 + 0.3);
  const double stride = holes * cost.hole / (cost.total + cost.hole);
  for (int start = 0; start < stage_count; ++start) {
    const double excess = std::log(tally.on_route[start] / tally.states * stage_count + 0.02);
    shifts_[start] += stride * std::clamp(excess, -2.0, 2.0);
  }
  supply.for_each([&](int shape) {
    ease_[shape] *= 1 - pace * price_decay;
    const double left = tally.left[shape] / tally.states;
    ease_[shape] += pace * price_rate * std::log((supply.count(shape) - left + 0.5) / (left + 0.5));
  });
}

template class Planner<SmallBoard>;
template class Planner<WideBoard>;

}  // namespace tessera::square
