#include <algorithm>

#include "sudoku/rules/rule.hpp"
#include "sudoku/variants/model.hpp"

namespace tessera::sudoku::variants {
namespace {

/// The cells among `cells` that hold the digit of a peer among them.
CellSet repeats_among(const Model& model, const CellSet& cells, const Digits& filled) {
  CellSet repeats;
  cells.each([&](int cell) {
    (model.peers[cell] & cells).each([&](int peer) {
      if (filled[cell] != 0 && filled[cell] == filled[peer]) repeats.add(cell);
    });
  });
  return repeats;
}

/// The cells to blame if the rule cannot hold: those of a constraint if that will do, or else all.
CellSet blamed_by(const Model& model, const Puzzle& puzzle, int rule, const Digits& filled) {
  const std::vector<Mask> start = candidates_of(model.size, filled);
  CellSet blamed;
  CellSet scope;
  for (const Constraint& constraint : model.constraints_of(rule)) {
    const CellSet cells(constraint.cells);
    scope = scope | cells;
    std::vector<Mask> candidates = start;
    if (prune(model, constraint, candidates)) continue;
    const CellSet repeats = repeats_among(model, cells, filled);
    blamed = blamed | (repeats.empty() ? cells : repeats);
  }
  if (!blamed.empty() || type_of(puzzle.rules[rule].kind).layout != Layout::line) return blamed;
  std::vector<Mask> candidates = start;
  return prune_rule(model, rule, candidates) ? blamed : scope;
}

}  // namespace

std::vector<Cell> clashes(const Puzzle& puzzle, const Digits& filled) {
  validate(puzzle);
  validate_digits(puzzle.size, filled);
  const Model model = model_of(puzzle);
  CellSet given;
  for (int cell = 0; cell < model.cell_count(); ++cell) {
    if (filled[cell] != 0) given.add(cell);
  }
  CellSet blamed = repeats_among(model, given, filled);
  for (int rule = 0; rule < std::ssize(puzzle.rules); ++rule) {
    blamed = blamed | blamed_by(model, puzzle, rule, filled);
  }
  std::vector<Cell> cells;
  (blamed & given).each([&](int cell) { cells.push_back({cell / model.size, cell % model.size}); });
  return cells;
}

bool is_solved(const Puzzle& puzzle, const Digits& filled) {
  const auto keeps = [](int clue, int digit) { return digit != 0 && (clue == 0 || clue == digit); };
  return clashes(puzzle, filled).empty() &&
         std::equal(puzzle.cells.begin(), puzzle.cells.end(), filled.begin(), keeps);
}

}  // namespace tessera::sudoku::variants
