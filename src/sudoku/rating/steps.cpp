#include "sudoku/rating/steps.hpp"

#include <cctype>
#include <set>

#include <fmt/core.h>

#include "sudoku/rating/path.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku {
namespace {

using techniques::Mark;

/// Adds a filled cell that rules out the mark, unless one is among `cells` already.
void add_witness(const Houses& houses, const Grid& grid, Mark mark, std::set<int>& cells) {
  if (grid.cells[mark.cell] != 0) return;
  std::optional<int> witness;
  const auto look_at = [&](int peer) {
    if (grid.cells[peer] == mark.digit + 1 && (!witness || cells.contains(peer))) witness = peer;
  };
  for (const int house : houses.houses_of(mark.cell)) {
    for (const int peer : houses.cells(house)) look_at(peer);
  }
  if (houses.is_varied()) {
    for (const int peer : houses.further_peers(mark.cell)) look_at(peer);
  }
  if (witness) cells.insert(*witness);
}

}  // namespace

Step step_of(const Houses& houses, const Grid& grid, const techniques::Move& move) {
  const auto candidate = [&](Mark mark) {
    const Cell at = houses.position(mark.cell);
    return Candidate{at.row, at.column, mark.digit + 1};
  };
  const techniques::Grounds grounds = move.reason(houses);
  Step step{
      std::string(move.technique), move.rating / 10.0, {}, {}, sentence(houses, move, grounds)};
  if (move.placed) step.placed = candidate(*move.placed);
  for (const Mark mark : move.removed) step.removed.push_back(candidate(mark));

  std::set<int> cells(grounds.cells.begin(), grounds.cells.end());
  for (const Mark mark : grounds.absent) add_witness(houses, grid, mark, cells);
  for (const int cell : cells) step.rests_on.push_back(houses.position(cell));
  return step;
}

Explanation steps_from(const Grid& grid, const Grid& solution, Reach reach,
                       const Control& control) {
  const Houses houses(grid.box);
  techniques::Path path(techniques::Board(houses, grid), solution, control);
  Grid filled = grid;
  Explanation explanation{Verdict::unique};
  while (!path.is_finished()) {
    const std::optional<techniques::Move> move = path.advance();
    if (!move) return {};
    explanation.steps.push_back(step_of(houses, filled, *move));
    if (reach == Reach::one_step || (reach == Reach::next_digit && move->placed)) break;
    if (move->placed) filled.cells[move->placed->cell] = move->placed->digit + 1;
  }
  return explanation;
}

std::string step_text(const Step& step) {
  std::string text = fmt::format("{} ({:.1f}): {}", step.technique, step.rating, step.sentence);
  text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

}  // namespace tessera::sudoku
