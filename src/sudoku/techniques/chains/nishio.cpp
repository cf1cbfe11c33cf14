// An assumption about a digit that leaves some house no place for that digit is false.

#include "sudoku/techniques/chains/harvest.hpp"
#include "sudoku/techniques/chains/hypothesis.hpp"

namespace tessera::sudoku::techniques {

std::vector<Move> nishio(const ChainTask& task) {
  Hypothesis hypothesis(task.board, {.one_digit = true});
  Harvest harvest(task);
  for (const Mark mark : all_marks(task.board)) {
    if (hypothesis.assume({mark, !task.is_true(mark)})) {
      harvest.add_refutation(hypothesis, "Nishio", 75);
    }
    task.work.spend(hypothesis.trace().size());
  }
  return harvest.take();
}

}  // namespace tessera::sudoku::techniques
