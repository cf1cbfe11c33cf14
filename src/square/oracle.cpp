#include "square/oracle.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "core/jobs.hpp"

namespace tessera::square {
namespace {

constexpr double first_width = 16;
constexpr double growth_a_round = 1.3;
/// A rehearsal keeps so many times as many states as the beam; each has far fewer children.
constexpr int rehearsal_breadth = 4;
/// The whole search starts once its estimate is within so many times what the question has cost.
constexpr double patience = 12;
/// It is given up when it passes what it was thought worth by this factor.
constexpr double overshoot = 3;

/// The plain search's share of a round. With many shapes, what counts is trying many endings.
double plain_share(const Supply& supply) {
  const double shapes = std::popcount(supply.present()) / 5.5;
  return shapes * shapes * shapes;
}

}  // namespace

template <class Board>
Oracle<Board>::Oracle(const Supply& all, const Control& control, const Tactics& tactics)
    : control_(control),
      tactics_(tactics),
      search_(all, allowed_, control, control.memory_bytes / 2, tactics.isa),
      crew_(control, tactics, [this](std::uint64_t crew_nodes) { report(crew_nodes); }) {}

template <class Board>
Verdict Oracle<Board>::ask(const Question<Board>& question) {
  Answer answer = search(question, std::max(1.0, plain_share(question.supply)));
  if (answer.verdict == Verdict::unknown && !must_stop(control_)) answer = ask_at_length(question);
  if (answer.verdict == Verdict::yes) packing_ = std::move(answer.packing);
  return answer.verdict;
}

/// Rounds of growing width, each of which looks for a packing and prepares the proof of a no.
template <class Board>
Answer Oracle<Board>::ask_at_length(const Question<Board>& question) {
  const Task<Board> task = task_for(question);
  if (task.weights.spare < 0) return {Verdict::no, {}};
  planner_.begin(task);
  const std::uint64_t first_node = nodes();
  const auto worth = [&] { return patience * static_cast<double>(nodes() - first_node); };
  bool is_far_off = false;
  for (int round = 0; !must_stop(control_); ++round) {
    report(crew_.nodes());
    if (auto packing = beam_.find(task, width_of(round, 1), crew_.stepper())) {
      return {Verdict::yes, std::move(*packing)};
    }
    Answer answer = search(question, plain_share(question.supply));
    if (answer.verdict != Verdict::unknown) return answer;

    const double estimate =
        planner_.rehearse(width_of(round, is_far_off ? 1 : rehearsal_breadth), crew_.stepper());
    is_far_off = estimate > 1000 * worth();
    if (estimate > worth()) continue;
    answer = crew_.exhaust(planner_.course(), planner_.shifts(),
                           static_cast<std::uint64_t>(overshoot * worth()));
    if (answer.verdict != Verdict::unknown) return answer;
  }
  return {};
}

template <class Board>
bool Oracle<Board>::survey(const Question<Board>& question, std::uint64_t worth) {
  const Task<Board> task = task_for(question);
  assert(task.weights.spare >= 0);
  planner_.begin(task);
  const std::uint64_t first_node = nodes();
  const auto most = static_cast<double>(worth);
  double estimate = HUGE_VAL;
  for (int round = 0; 8.0 * static_cast<double>(nodes() - first_node) <= std::min(most, estimate);
       ++round) {
    estimate = planner_.rehearse(width_of(round, 2 * rehearsal_breadth), crew_.stepper());
    if (must_stop(control_) || (round >= 2 && estimate > overshoot * most)) return false;
  }
  if (estimate > most) return false;

  MoveSet<Board> used{};
  const Answer answer = crew_.exhaust(planner_.course(), planner_.shifts(),
                                      static_cast<std::uint64_t>(overshoot * most), &used);
  assert(answer.verdict != Verdict::no);
  if (answer.verdict != Verdict::yes) return false;
  question.supply.for_each([&](int shape) {
    allowed_.open(shape, question.free).without(used[shape]).for_each([&](int position) {
      allowed_.forbid({shape, position});
    });
  });
  return true;
}

template <class Board>
Answer Oracle<Board>::search(const Question<Board>& question, double share) {
  const auto budget =
      static_cast<std::uint64_t>(share * static_cast<double>(tactics_.long_question));
  Answer answer = search_.run(question, budget);
  search_nodes_ += answer.nodes;
  return answer;
}

/// The plain search has looked at the question, so each shape has a position.
template <class Board>
Task<Board> Oracle<Board>::task_for(const Question<Board>& question) const {
  const Question<Board> trimmed{
      coverable(question.free, question.supply.present(), allowed_.positions()), question.supply};
  assert(trimmed.spare() >= 0);
  return {trimmed, allowed_, tightest_weights(trimmed, allowed_), control_};
}

template <class Board>
std::size_t Oracle<Board>::width_of(int round, int times) const {
  const double width = times * first_width * std::pow(growth_a_round, round);
  return static_cast<std::size_t>(std::min(width, static_cast<double>(tactics_.widest_level)));
}

template <class Board>
void Oracle<Board>::report(std::uint64_t crew_nodes) const {
  if (control_.on_progress) control_.on_progress({std::nullopt, search_nodes_ + crew_nodes, 0});
}

template class Oracle<SmallBoard>;
template class Oracle<WideBoard>;

}  // namespace tessera::square
