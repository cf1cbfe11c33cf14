// Where the steps of the level come to a halt, the cages are cut anew, and the cut is kept unless
// more marks are left. A puzzle that is too easy gets larger cages somewhere.

#include "sudoku/deduction/grader.hpp"
#include "sudoku/setting/cages.hpp"
#include "sudoku/setting/draft.hpp"

namespace tessera::sudoku::variants::setting {
namespace {

int coarseness_of(Level level) {
  return std::array{0, 10, 20, 30, 45}[static_cast<int>(level)];
}

/// Each empty cell, once for each of its marks.
std::vector<int> cells_by_marks(const deduction::Marks& marks) {
  std::vector<int> cells;
  for (int cell = 0; cell < most_cells; ++cell) {
    if (marks.open[cell] != 0) cells.insert(cells.end(), size_of(marks.open[cell]), cell);
  }
  return cells;
}

}  // namespace

bool add_small_cages(Draft& draft) {
  const CageCutter cutter(draft.recipe.size, draft.entry.solution, draft.recipe.symmetry,
                          draft.random);
  const std::optional<CageCutter::Cages> cages = cutter.cut(coarseness_of(draft.aim));
  if (cages) cutter.add_rules(*cages, draft.entry.puzzle);
  return cages.has_value();
}

bool fit_cages(Draft& draft) {
  Puzzle& puzzle = draft.entry.puzzle;
  const int cells = puzzle.size * puzzle.size;
  const std::size_t other_rules = puzzle.rules.size();
  const CageCutter cutter(puzzle.size, draft.entry.solution, draft.recipe.symmetry, draft.random);
  const int usual = coarseness_of(draft.aim);
  std::optional<CageCutter::Cages> cages = cutter.cut(usual);
  if (!cages) return false;
  CageCutter::Cages kept = *cages;
  std::vector<int> stuck;  // Empty while the cages that are kept are too easy.
  // The most symmetric cages have few other cuts to try.
  const int most_cuts = draft.recipe.symmetry == Symmetry::dihedral ? puzzle.size : 3 * cells;
  int too_easy = 0;
  for (int cut = 0; cut < most_cuts && too_easy < cells && !draft.work.is_spent(); ++cut) {
    if (cages) {
      puzzle.rules.resize(other_rules);
      cutter.add_rules(*cages, puzzle);
      deduction::Grader grader(puzzle, draft.entry.solution, draft.work);
      const std::optional<Level> level = draft.aim == Level::medium
                                             ? grader.plain_level_of(puzzle.cells)
                                             : grader.level_of(puzzle.cells, draft.aim);
      draft.entry.level = level.value_or(draft.aim);
      if (draft.accepts(level)) return effort_gap(draft) == 0;
      too_easy += level ? 1 : 0;
      std::vector<int> left = cells_by_marks(grader.marks());
      if (stuck.empty() || left.size() <= stuck.size()) {
        kept = *cages;
        stuck = std::move(left);
      }
    }
    cages = stuck.empty()
                ? cutter.recut(kept, draft.random.below(cells), 100)
                : cutter.recut(kept, stuck[draft.random.below(static_cast<int>(stuck.size()))],
                               usual / 2);
  }
  return false;
}

}  // namespace tessera::sudoku::variants::setting
