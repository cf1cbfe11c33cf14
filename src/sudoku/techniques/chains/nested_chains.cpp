// When singles lead no further under an assumption, a second assumption that fails rules out one
// more mark. Seeking the shortest such proof takes Sudoku Explainer up to hours a puzzle; here only
// the most promising assumptions are tried, so these ratings are estimates.

#include <algorithm>

#include "sudoku/techniques/chains/harvest.hpp"
#include "sudoku/techniques/chains/hypothesis.hpp"

namespace tessera::sudoku::techniques {
namespace {

constexpr int refutations_compared = 8;
constexpr std::size_t most_tried_with_patterns = 60;

struct Nesting {
  std::string_view technique;
  int base;
  /// Otherwise an inner assumption must fail with the first digits that it forces, which is what
  /// locked candidates, pairs and X-wings come to, and adds nothing to the length.
  bool whole_chains;
};

/// The false marks, starting with those from which most follows.
std::vector<Mark> promising_marks(const ChainTask& task, Hypothesis& hypothesis) {
  std::vector<std::pair<int, Mark>> ranked;
  for (const Mark mark : all_marks(task.board)) {
    if (task.is_true(mark)) continue;
    hypothesis.assume({mark, true});
    task.work.spend(hypothesis.trace().size());
    ranked.emplace_back(hypothesis.trace().size(), mark);
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& one, const auto& other) { return one.first > other.first; });
  std::vector<Mark> marks(ranked.size());
  std::transform(ranked.begin(), ranked.end(), marks.begin(),
                 [](const auto& entry) { return entry.second; });
  return marks;
}

bool refute(const ChainTask& task, const Nesting& nesting, Mark assumed, Hypothesis& outer,
            Hypothesis& inner) {
  if (outer.assume({assumed, true})) return true;
  const std::vector<Mark> marks = all_marks(outer.board());
  // What follows from a mark that stands also stands, until the next lemma changes the board.
  std::vector<int> stood_at(fact_count(task.board), -1);
  int lemmas = 0;
  for (std::size_t next = 0, idle = 0; idle < marks.size() && !task.work.is_spent();
       ++next, ++idle) {
    const Fact fact{marks[next % marks.size()], true};
    if (!outer.board().allows(fact.mark) || outer.knows(fact)) continue;
    if (stood_at[number_of(task.board, fact)] == lemmas) continue;
    const bool fails = inner.assume(fact);
    task.work.spend(inner.trace().size() + task.board.size());
    if (fails) {
      if (outer.add_lemma(inner, nesting.whole_chains ? inner.refutation_length() : 0)) return true;
      ++lemmas;
      idle = 0;
    } else if (nesting.whole_chains) {
      for (int event = 0; event < inner.trace().size(); ++event) {
        stood_at[number_of(task.board, inner.trace()[event].fact)] = lemmas;
      }
    }
  }
  return false;
}

std::vector<Move> search(const ChainTask& task, const Nesting& nesting) {
  Hypothesis outer(task.board, {});
  Hypothesis inner(outer.board(),
                   nesting.whole_chains ? Hypothesis::Rules{} : Hypothesis::Rules{.deepest = 1});
  Harvest harvest(task);
  int refuted = 0;
  std::vector<Mark> marks = promising_marks(task, outer);
  if (!nesting.whole_chains) marks.resize(std::min(marks.size(), most_tried_with_patterns));
  for (const Mark mark : marks) {
    if (task.work.is_spent() || harvest.has_free_move() || refuted == refutations_compared) break;
    if (!refute(task, nesting, mark, outer, inner)) continue;
    harvest.add_refutation(outer, nesting.technique, nesting.base);
    ++refuted;
  }
  return harvest.take();
}

constexpr int nested_base = 95;

}  // namespace

std::vector<Move> dynamic_chains_with_patterns(const ChainTask& task) {
  // Past this, the puzzle has needed nested chains, which find the same moves sooner.
  if (task.hardest_so_far > nested_base + 10) return {};
  return search(task, {"dynamic forcing chain with patterns", 90, false});
}

std::vector<Move> nested_chains(const ChainTask& task) {
  return search(task, {"nested forcing chain", nested_base, true});
}

}  // namespace tessera::sudoku::techniques
