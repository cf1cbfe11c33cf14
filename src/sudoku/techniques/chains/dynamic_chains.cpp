// Every fact is assumed in turn and followed through singles. One that contradicts itself is false;
// whatever follows from every option of a choice, or from a fact and from its denial, is true.

#include <algorithm>

#include "sudoku/techniques/chains/harvest.hpp"
#include "sudoku/techniques/chains/hypothesis.hpp"

namespace tessera::sudoku::techniques {
namespace {

constexpr int dynamic_base = 85;

/// Bounds the memory for a large grid. Assumptions past it are only tested for a contradiction.
constexpr int most_kept_events = 1 << 20;

class DynamicSearch {
 public:
  explicit DynamicSearch(const ChainTask& task)
      : task_(task), harvest_(task), traces_(fact_count(task.board)), votes_(traces_.size()) {}

  std::vector<Move> run() {
    const std::vector<Mark> marks = all_marks(task_.board);
    follow_all(marks);
    for (const Choice& choice : all_choices(task_.board)) {
      cases_.clear();
      for (const Mark mark : choice.marks) add_case({mark, true});
      find_agreements(choice.of_cell ? "dynamic cell forcing chains"
                                     : "dynamic region forcing chains");
    }
    for (const Mark mark : marks) {
      if (exactly_two(task_.board.digits(mark.cell))) continue;
      cases_.clear();
      for (const bool holds : {true, false}) add_case({mark, holds});
      find_agreements("dynamic double forcing chains");
    }
    return harvest_.take();
  }

 private:
  void follow_all(const std::vector<Mark>& marks) {
    Hypothesis hypothesis(task_.board, {});
    int kept = 0;
    for (const Mark mark : marks) {
      for (const bool holds : {true, false}) {
        if (task_.work.is_spent()) return;
        if (hypothesis.assume({mark, holds})) {
          harvest_.add_refutation(hypothesis, "dynamic forcing chain", dynamic_base);
        }
        task_.work.spend(hypothesis.trace().size());
        if (kept > most_kept_events) continue;
        kept += hypothesis.trace().size();
        traces_[number_of(task_.board, {mark, holds})] = hypothesis.trace();
      }
    }
  }

  void add_case(Fact fact) { cases_.push_back(&traces_[number_of(task_.board, fact)]); }

  int& votes(const Trace& trace, int event) {
    return votes_[number_of(task_.board, trace[event].fact)];
  }

  void find_agreements(std::string_view technique) {
    std::stable_sort(cases_.begin(), cases_.end(), [](const Trace* one, const Trace* other) {
      return one->size() < other->size();
    });
    // A fact stays in the running while its votes keep pace, so that they need no clearing.
    ++round_;
    const Trace& shortest = *cases_[0];
    for (int event = 0; event < shortest.size(); ++event) votes(shortest, event) = round_;
    for (const Trace* trace : std::span(cases_).subspan(1)) {
      int running = 0;
      for (int event = 0; event < trace->size(); ++event) {
        const int agrees = votes(*trace, event) == round_ ? 1 : 0;
        votes(*trace, event) += agrees;
        running += agrees;
      }
      ++round_;
      if (running == 0) return;
    }
    for (int event = 0; event < shortest.size(); ++event) {
      if (votes(shortest, event) == round_) add_agreement(technique, shortest[event].fact);
    }
  }

  void add_agreement(std::string_view technique, Fact fact) {
    if (task_.work.is_spent()) return;
    int length = 0;
    for (const Trace* trace : cases_) {
      task_.work.spend(trace->size() / 4);
      length += trace->length(trace->find(fact));
      if (length > harvest_.longest_wanted(dynamic_base)) return;
    }
    std::vector<Branch> branches(cases_.size());
    std::transform(cases_.begin(), cases_.end(), branches.begin(),
                   [&](const Trace* trace) { return trace->branch({trace->find(fact)}); });
    harvest_.add(agreeing(technique, chain_rating(dynamic_base, length), std::move(branches)),
                 length);
  }

  const ChainTask& task_;
  Harvest harvest_;
  std::vector<Trace> traces_;  ///< By the number of the assumption.
  std::vector<const Trace*> cases_;
  std::vector<int> votes_;  ///< By the number of the fact.
  int round_ = 0;
};

}  // namespace

std::vector<Move> dynamic_chains(const ChainTask& task) {
  return DynamicSearch(task).run();
}

}  // namespace tessera::sudoku::techniques
