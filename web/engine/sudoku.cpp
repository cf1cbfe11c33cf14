#include "tessera/sudoku.hpp"

#include <new>

#include <nlohmann/json.hpp>

#include "binding.hpp"
#include "formats/sudoku/reader.hpp"
#include "render/sudoku_grid.hpp"
#include "render/svg.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_generate.hpp"
#include "tessera/sudoku_play.hpp"

namespace tessera::web {
namespace {

using sudoku::Grid;
using sudoku::Verdict;

Grid grid_from(const Json& json) {
  Grid grid{{json.at("box").at(0), json.at("box").at(1)}, json.at("cells")};
  sudoku::validate(grid);
  return grid;
}

Json grid_json(const Grid& grid) {
  return {{"box", {grid.box.rows, grid.box.columns}}, {"cells", grid.cells}};
}

std::vector<int> numbers_of(const std::vector<Cell>& cells, const Grid& grid) {
  std::vector<int> numbers;
  numbers.reserve(cells.size());
  for (const Cell& cell : cells) numbers.push_back(cell.row * grid.box.size() + cell.column);
  return numbers;
}

Json flaw_json(const std::optional<sudoku::Flaw>& flaw, const Grid& puzzle) {
  if (!flaw) throw std::bad_alloc();
  return {{"flaw", {{"reason", flaw->sentence}, {"cells", numbers_of(flaw->cells, puzzle)}}}};
}

}  // namespace

Json read_sudoku(const Json& request, const Control& /*control*/) {
  const std::vector<Grid> puzzles = formats::parse_sudokus(request.at("text").get<std::string>());
  if (puzzles.empty()) throw InputError("there is no puzzle in this text");
  return {{"puzzle", grid_json(puzzles.front())}, {"puzzles", puzzles.size()}};
}

Json show_sudoku(const Json& request, const Control& /*control*/) {
  const Grid puzzle = grid_from(request.at("puzzle"));
  const Grid filled = grid_from(request.at("filled"));
  return {{"clashes", numbers_of(sudoku::clashes(filled), filled)},
          {"svg", render::to_svg(render::sudoku_drawing(puzzle, filled))}};
}

Json generate_sudoku(const Json& request, const Control& control) {
  sudoku::Recipe recipe{{request.at("box").at(0), request.at("box").at(1)}};
  for (const sudoku::Level level : sudoku::all_levels) {
    if (sudoku::level_name(level) == request.at("level").get<std::string>())
      recipe.levels = {level};
  }
  recipe.seed = request.at("seed");
  Json made;
  sudoku::generate(
      recipe, 1, [&](const Grid& puzzle) { made = grid_json(puzzle); }, control);
  if (made.is_null()) throw InputError("every attempt missed this level; try another");
  return made;
}

Json solve_sudoku(const Json& request, const Control& control) {
  const Grid puzzle = grid_from(request.at("puzzle"));
  const auto [answer, flaw] = sudoku::diagnose(puzzle, control);
  if (answer.verdict != Verdict::unique) return flaw_json(flaw, puzzle);
  return {{"solution", answer.solution.cells}};
}

Json rate_sudoku(const Json& request, const Control& control) {
  const Grid puzzle = grid_from(request.at("puzzle"));
  const auto [verdict, difficulty] = sudoku::try_rate(puzzle, control);
  if (verdict != Verdict::unique) return flaw_json(sudoku::diagnose(puzzle, control).flaw, puzzle);
  return {{"rating", difficulty.rating},
          {"level", sudoku::level_name(difficulty.level)},
          {"effort", difficulty.effort}};
}

Json hint_sudoku(const Json& request, const Control& control) {
  const Grid puzzle = grid_from(request.at("puzzle"));
  const auto [verdict, flaw, steps] =
      sudoku::advise(puzzle, grid_from(request.at("filled")), control);
  if (verdict != Verdict::unique || flaw) return flaw_json(flaw, puzzle);
  Json hint = {{"steps", Json::array()}, {"placed", nullptr}};
  for (const sudoku::Step& step : steps) {
    hint["steps"].push_back(sudoku::step_text(step));
    if (!step.placed) continue;
    const auto [row, column, digit] = *step.placed;
    hint["placed"] = {{"cell", row * puzzle.box.size() + column}, {"digit", digit}};
  }
  return hint;
}

}  // namespace tessera::web
