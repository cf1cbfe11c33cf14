#include "tessera/sudoku.hpp"

#include <nlohmann/json.hpp>

#include "binding.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_file.hpp"
#include "tessera/sudoku_generate.hpp"
#include "tessera/sudoku_json.hpp"
#include "tessera/sudoku_play.hpp"
#include "tessera/svg.hpp"

namespace tessera::web {
namespace {

using sudoku::Grid;

sudoku::Box box_in(const Json& json) {
  return {json.at("box").at(0), json.at("box").at(1)};
}

Grid grid_in(const Json& request, const char* key) {
  return {box_in(request.at(key)), request.at(key).at("cells")};
}

Json grid_json(const Grid& grid) {
  return {{"box", {grid.box.rows, grid.box.columns}}, {"cells", grid.cells}};
}

}  // namespace

Json read_sudoku(const Json& request, const Control& /*control*/) {
  const std::vector<Grid> puzzles = sudoku::read_grids(text_in(request));
  if (puzzles.empty()) throw InputError("there is no puzzle in it");
  return {{"puzzle", grid_json(puzzles.front())}, {"puzzles", puzzles.size()}};
}

Json write_sudoku(const Json& request, const Control& /*control*/) {
  return sudoku::to_text(grid_in(request, "puzzle")) + '\n';
}

Json show_sudoku(const Json& request, const Control& /*control*/) {
  const Grid filled = grid_in(request, "filled");
  return {{"clashes", Json::parse(sudoku::cells_json(sudoku::clashes(filled)))},
          {"svg", sudoku_svg(grid_in(request, "puzzle"), filled)}};
}

Json list_candidates(const Json& request, const Control& /*control*/) {
  return Json::parse(sudoku::candidates_json(sudoku::candidates(grid_in(request, "filled"))));
}

Json generate_sudoku(const Json& request, const Control& control) {
  sudoku::Recipe recipe{box_in(request)};
  const std::string wanted = request.at("level");
  for (const sudoku::Level level : sudoku::all_levels) {
    if (sudoku::level_name(level) == wanted) recipe.levels = {level};
  }
  recipe.seed = request.at("seed");
  Json made;
  sudoku::generate(
      recipe, 1, [&](const Grid& puzzle) { made = grid_json(puzzle); }, control);
  if (made.is_null()) throw InputError("every attempt missed this level; try another");
  return made;
}

Json solve_sudoku(const Json& request, const Control& control) {
  const Grid puzzle = grid_in(request, "puzzle");
  return Json::parse(sudoku::diagnosis_json(puzzle, sudoku::diagnose(puzzle, control)));
}

Json rate_sudoku(const Json& request, const Control& control) {
  const Grid puzzle = grid_in(request, "puzzle");
  return Json::parse(sudoku::rating_json(puzzle, sudoku::try_rate(puzzle, control)));
}

Json hint_sudoku(const Json& request, const Control& control) {
  const Grid puzzle = grid_in(request, "puzzle");
  return Json::parse(
      sudoku::advice_json(sudoku::advise(puzzle, grid_in(request, "filled"), control)));
}

}  // namespace tessera::web
