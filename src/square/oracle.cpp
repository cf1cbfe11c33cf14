#include "square/oracle.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

#include "core/jobs.hpp"

namespace tessera::square {
namespace {

/// More threads would mostly repeat each other's work, as each has its own memo.
constexpr unsigned most_threads = 32;

/// Adds the two tightest colourings, if they say more than the area does.
template <class Board>
void add_colourings(Question<Board>& question, const std::vector<Cell>& free, int spare) {
  for (const ColouringBound& bound : colouring_bounds(free, question.supply)) {
    if (question.colourings.size() == 2 || bound.spare >= spare) return;
    const auto marks = [&](int row, int column) { return bound.colouring.marks(row, column); };
    question.colourings.emplace_back(Board::Pattern::where(marks).at(0), bound.colouring);
  }
}

}  // namespace

template <class Board>
Oracle<Board>::Oracle(const Supply& all, const Control& control, const Tactics& tactics)
    : all_(all), control_(control), tactics_(tactics) {
  searches_.push_back(std::make_unique<Search<Board>>(all, allowed_, control,
                                                      control.memory_bytes / 2, tactics.isa, 0));
}

template <class Board>
Verdict Oracle<Board>::ask(const Question<Board>& question, std::uint64_t most_nodes) {
  hardness_ = 0;
  Answer answer = searches_[0]->run(question, {.node_budget = tactics_.long_question});
  nodes_ += answer.nodes;
  if (answer.verdict == Verdict::yes) packing_ = std::move(answer.packing);
  if (answer.verdict != Verdict::unknown || must_stop(control_)) return answer.verdict;
  return ask_at_length(question, most_nodes);
}

template <class Board>
Verdict Oracle<Board>::ask_at_length(const Question<Board>& asked, std::uint64_t most_nodes) {
  Question<Board> question = asked;
  question.free = coverable(question.free, question.supply, allowed_.positions());
  const int spare = question.free.count() - 4 * question.supply.pieces();
  std::vector<Cell> ring;
  question.free.for_each([&](int cell) {
    ring.push_back({cell / Board::size, cell % Board::size});
  });
  sort_into_ring(ring);
  add_colourings(question, ring, spare);
  planner_.begin(question.supply, spare);

  // With hardly a cell to spare there is little to ration, and with many shapes it pays only later.
  // Plain runs keep a small share even then, as they are quicker to find a packing of many shapes.
  const bool has_few_shapes = std::popcount(question.supply.present()) <= 5;
  const std::uint64_t first_node = nodes_;
  const std::uint64_t plain_nodes = has_few_shapes ? 0 : 8 * tactics_.long_question;
  std::optional<Weights> weights;
  bool is_rationed = false;
  std::uint64_t plain_budget = tactics_.long_question;
  Verdict verdict = Verdict::unknown;
  const auto spent = [&] { return nodes_ - first_node; };
  while (verdict == Verdict::unknown && spent() < most_nodes && !must_stop(control_)) {
    if (control_.on_progress) control_.on_progress({std::nullopt, nodes_, 0});
    if (!weights && spent() >= 8 * tactics_.long_question) {
      weights = weigh_cells(question.free, question.supply, allowed_.positions());
      const int spare_weight = weights->spare(question.free, question.supply);
      if (spare_weight < 0) return Verdict::no;
      // Looser weights prune too little to pay for being added up at every node.
      if (2 * spare_weight < spare * Weights::unit) question.weights = &*weights;
    }
    is_rationed = spare >= 2 && spent() >= plain_nodes;
    if (is_rationed) {
      const std::uint64_t before = nodes_;
      verdict = rationed_round(question, ring, most_nodes - spent());
      plain_budget = (nodes_ - before) / 8;
    } else {
      plain_budget *= 2;
    }
    if (verdict == Verdict::unknown) verdict = plain_round(question, plain_budget);
  }
  if (is_rationed && spent() > 2 * tactics_.long_question) hardness_ = spent();
  return verdict;
}

template <class Board>
Verdict Oracle<Board>::plain_round(const Question<Board>& question, std::uint64_t budget) {
  // Slices repeat some of each other's work, so they need a longer search to pay than sectors do.
  const unsigned slices = hire_workers(budget / 16);
  return sum_up(run_jobs(question, slices, slices, [&](unsigned slice) {
    return Attempt<Board>{.node_budget = budget / slices, .slice = slice, .slices = slices};
  }));
}

template <class Board>
Verdict Oracle<Board>::rationed_round(const Question<Board>& question,
                                      const std::vector<Cell>& ring, std::uint64_t most_nodes) {
  std::vector<Ration<Board>> rations;
  rations.reserve(sector_count);
  for (int start = 0; start < sector_count; ++start)
    rations.emplace_back(ring, planner_.terms(), start);
  const std::uint64_t budget = std::min(planner_.node_budget(), most_nodes);
  const unsigned workers = hire_workers(budget);
  const unsigned slices = (workers + sector_count - 1) / sector_count;
  const std::vector<Answer> answers =
      run_jobs(question, sector_count * slices, workers, [&](unsigned job) {
        return Attempt<Board>{budget / slices, &rations[job % sector_count], job / sector_count,
                              slices};
      });
  const Verdict verdict = sum_up(answers);
  if (verdict == Verdict::yes) return verdict;
  if (verdict == Verdict::no && planner_.terms().is_exhaustive()) return verdict;

  std::array<std::uint64_t, sector_count> nodes{};
  Leftovers leftovers;
  for (std::size_t job = 0; job < answers.size(); ++job) {
    nodes[job % sector_count] += answers[job].nodes;
    leftovers += answers[job].leftovers;
  }
  planner_.revise(nodes, leftovers);
  return Verdict::unknown;
}

template <class Board>
std::vector<Answer> Oracle<Board>::run_jobs(const Question<Board>& question, unsigned jobs,
                                            unsigned workers, const JobTerms& terms_of) {
  std::vector<Answer> answers(jobs);
  std::atomic<unsigned> next = 0;
  std::atomic<bool> settled = false;
  run_workers(workers, [&](unsigned worker) {
    for (unsigned job = next++; job < jobs; job = next++) {
      Attempt<Board> attempt = terms_of(job);
      attempt.settled = &settled;
      answers[job] = searches_[worker]->run(question, attempt);
      if (answers[job].verdict == Verdict::yes) settled = true;
    }
  });
  return answers;
}

/// Yes if one job says so, and no if all do.
template <class Board>
Verdict Oracle<Board>::sum_up(const std::vector<Answer>& answers) {
  Verdict verdict = Verdict::no;
  for (const Answer& answer : answers) {
    nodes_ += answer.nodes;
    if (answer.verdict == Verdict::yes) packing_ = answer.packing;
    if (answer.verdict != Verdict::no && verdict != Verdict::yes) verdict = answer.verdict;
  }
  return verdict;
}

/// How many workers a budget of nodes is worth: starting a thread costs as much as 500 of them.
template <class Board>
unsigned Oracle<Board>::hire_workers(std::uint64_t budget) {
  const unsigned most = std::min(thread_count(control_), most_threads);
  const auto workers = static_cast<unsigned>(
      std::min<std::uint64_t>(most, 1 + budget / (tactics_.long_question / 2 + 1)));
  for (auto worker = static_cast<unsigned>(searches_.size()); worker < workers; ++worker) {
    const std::size_t memory_bytes = control_.memory_bytes / 2 / (most - 1);
    searches_.push_back(std::make_unique<Search<Board>>(all_, allowed_, control_, memory_bytes,
                                                        tactics_.isa, worker));
  }
  return workers;
}

template class Oracle<SmallBoard>;
template class Oracle<WideBoard>;

}  // namespace tessera::square
