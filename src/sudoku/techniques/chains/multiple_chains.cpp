// Chains run both ways: every option of a choice leads to a fact exactly when the denial of that
// fact rules out every option. So one search from each false fact finds all such moves.

#include <algorithm>

#include "sudoku/techniques/chains/harvest.hpp"
#include "sudoku/techniques/chains/links.hpp"

namespace tessera::sudoku::techniques {
namespace {

constexpr int multiple_base = 80;

/// The total length of the chains that rule out the options; 0 if one is still open.
int length_to_rule_out(const Board& board, const Choice& choice, const Links& links) {
  int total = 0;
  for (const Mark mark : choice.marks) {
    const int length = links.length_to(number_of(board, {mark, false}));
    if (length == 0) return 0;
    total += length;
  }
  return total;
}

Move move_of(const Board& board, const Choice& choice, const Links& links, int length) {
  std::vector<Branch> branches;
  for (const Mark mark : choice.marks) {
    Branch& branch = branches.emplace_back(links.chain_to(number_of(board, {mark, false})));
    std::reverse(branch.begin(), branch.end());
    for (Fact& fact : branch) fact = fact.denied();
  }
  return agreeing(choice.of_cell ? "cell forcing chains" : "region forcing chains",
                  chain_rating(multiple_base, length), std::move(branches));
}

}  // namespace

std::vector<Move> multiple_chains(const ChainTask& task) {
  const Board& board = task.board;
  std::vector<Choice> choices = all_choices(board);
  // The scale starts no such chains from a cell of two marks, nor from a house that begins with
  // one.
  std::erase_if(choices, [&](const Choice& choice) {
    return choice.marks.size() <= 2 || exactly_two(board.digits(choice.marks[0].cell));
  });
  Links links(board);
  Harvest harvest(task);
  for (const Mark mark : all_marks(board)) {
    if (task.work.is_spent()) break;
    int longest = harvest.longest_wanted(multiple_base);
    const int start = number_of(board, {mark, !task.is_true(mark)});
    task.work.spend(std::ssize(links.explore(start, LinkSet::all, longest)) +
                    std::ssize(choices) / 4);
    const Choice* shortest = nullptr;
    for (const Choice& choice : choices) {
      const int length = length_to_rule_out(board, choice, links);
      if (length == 0 || length > longest) continue;
      shortest = &choice;
      longest = length - 1;
    }
    if (shortest != nullptr)
      harvest.add(move_of(board, *shortest, links, longest + 1), longest + 1);
  }
  return harvest.take();
}

}  // namespace tessera::sudoku::techniques
