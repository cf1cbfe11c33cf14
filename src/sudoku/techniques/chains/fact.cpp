#include "sudoku/techniques/chains/fact.hpp"

#include <utility>

#include <fmt/core.h>

#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::techniques {
namespace {

Move stating(std::string_view technique, int rating, Fact fact, Reason reason) {
  return fact.holds ? placing(technique, rating, fact.mark, std::move(reason))
                    : removing(technique, rating, {fact.mark}, std::move(reason));
}

}  // namespace

std::vector<Mark> all_marks(const Board& board) {
  std::vector<Mark> marks;
  for (int cell = 0; cell < board.houses().cell_count(); ++cell) {
    for (const int digit : Members(board.digits(cell))) marks.push_back({cell, digit});
  }
  return marks;
}

std::vector<Choice> all_choices(const Board& board) {
  std::vector<Choice> choices;
  for (int cell = 0; cell < board.houses().cell_count(); ++cell) {
    if (board.digits(cell) != 0) choices.push_back({true, marks_of(cell, board.digits(cell))});
  }
  for (int house = 0; house < board.houses().count(); ++house) {
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask spots = board.spots(house, digit);
      if (spots != 0) choices.push_back({false, marks_in(board, house, spots, only(digit))});
    }
  }
  return choices;
}

std::string fact_text(const Houses& houses, Fact fact) {
  return fmt::format("{} is {}{}", cell_name(houses, fact.mark.cell), fact.holds ? "" : "not ",
                     digit_name(fact.mark.digit));
}

std::string branch_text(const Houses& houses, const Branch& branch) {
  std::vector<std::string> results;
  for (std::size_t index = 1; index < branch.size(); ++index) {
    results.push_back(fact_text(houses, branch[index]));
  }
  return fact_text(houses, branch[0]) + (results.empty() ? ", then that is so" : ", then ") +
         listed(results);
}

std::vector<int> cells_of(const Branch& branch) {
  std::vector<int> cells;
  for (const Fact fact : branch) cells.push_back(fact.mark.cell);
  return cells;
}

Move refuting(std::string_view technique, int rating, Branch branch) {
  const Fact outcome = branch[0].denied();
  return stating(technique, rating, outcome, [branch = std::move(branch)](const Houses& houses) {
    return Grounds{fmt::format("If {}; that is a contradiction in {}", branch_text(houses, branch),
                               cell_name(houses, branch.back().mark.cell)),
                   cells_of(branch)};
  });
}

Move agreeing(std::string_view technique, int rating, std::vector<Branch> branches) {
  const Fact outcome = branches[0].back();
  return stating(
      technique, rating, outcome, [branches = std::move(branches)](const Houses& houses) {
        std::string text;
        std::vector<int> cells;
        for (const Branch& branch : branches) {
          text += fmt::format("{} {}; ", text.empty() ? "If" : "if", branch_text(houses, branch));
          cells = joined(cells, cells_of(branch));
        }
        return Grounds{text + "there is no other case", cells};
      });
}

}  // namespace tessera::sudoku::techniques
