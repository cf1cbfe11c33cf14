#include "tessera/sudoku.hpp"

#include <algorithm>
#include <chrono>
#include <new>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "binding.hpp"
#include "core/jobs.hpp"
#include "formats/sudoku/reader.hpp"
#include "formats/sudoku/steps.hpp"
#include "render/sudoku_grid.hpp"
#include "render/svg.hpp"
#include "sudoku/rating/rate.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::web {
namespace {

using sudoku::Grid;
using sudoku::Verdict;

constexpr std::uint64_t most_solutions_counted = 1000;

Grid grid_from(const Json& json) {
  Grid grid{{json.at("box").at(0), json.at("box").at(1)}, json.at("cells")};
  sudoku::validate(grid);
  return grid;
}

Json grid_json(const Grid& grid) {
  return {{"box", {grid.box.rows, grid.box.columns}}, {"cells", grid.cells}};
}

/// For work that only adds detail to an answer that is already proved.
Control briefly(Control control) {
  control.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  return control;
}

/// The cells whose digit stands twice in a row, a column or a box.
std::vector<int> clashes_in(const Grid& grid) {
  const int size = grid.box.size();
  const auto box_of = [&](int cell) {
    return std::pair(cell / size / grid.box.rows, cell % size / grid.box.columns);
  };
  const auto clash = [&](int a, int b) {
    return a != b && grid.cells[a] != 0 && grid.cells[a] == grid.cells[b] &&
           (a / size == b / size || a % size == b % size || box_of(a) == box_of(b));
  };
  std::vector<int> cells;
  for (int cell = 0; cell < size * size; ++cell) {
    int other = 0;
    while (other < size * size && !clash(cell, other)) ++other;
    if (other < size * size) cells.push_back(cell);
  }
  return cells;
}

/// Clues that have no solution even alone: each clue goes if what is left still has none.
std::vector<int> contradiction_in(Grid puzzle, const Control& control) {
  std::vector<int> kept;
  for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
    const std::uint8_t clue = std::exchange(puzzle.cells[cell], 0);
    if (clue == 0) continue;
    if (!must_stop(control) && sudoku::solve(puzzle, control).verdict == Verdict::none) continue;
    puzzle.cells[cell] = clue;
    kept.push_back(cell);
  }
  return kept;
}

Json flaw_json(const std::string& reason, const std::vector<int>& cells = {}) {
  return {{"flaw", {{"reason", reason}, {"cells", cells}}}};
}

Json why_unsolvable(const Grid& puzzle, const Control& control) {
  if (const std::vector<int> cells = clashes_in(puzzle); !cells.empty()) {
    return flaw_json("No solution: the marked clues repeat a digit in a row, column or box.",
                     cells);
  }
  const std::vector<int> cells = contradiction_in(puzzle, briefly(control));
  return flaw_json(fmt::format("No solution: the {} marked clues cannot all hold.", cells.size()),
                   cells);
}

Json why_ambiguous(const Grid& puzzle, const Control& control) {
  const sudoku::Count count = sudoku::count(puzzle, most_solutions_counted, briefly(control));
  const bool exact = count.complete && count.solutions < most_solutions_counted;
  return flaw_json(fmt::format("The puzzle has {}{} solutions, so it needs more clues.",
                               exact ? "" : "at least ",
                               std::max<std::uint64_t>(2, count.solutions)));
}

/// What `describe(puzzle, solution)` says of a puzzle with one solution, or else what is wrong.
template <class Describe>
Json if_proper(const Json& request, const Control& control, Describe describe) {
  const Grid puzzle = grid_from(request.at("puzzle"));
  const auto [verdict, solution] = sudoku::solve(puzzle, control);
  if (verdict == Verdict::none) return why_unsolvable(puzzle, control);
  if (verdict == Verdict::multiple) return why_ambiguous(puzzle, control);
  if (verdict == Verdict::unknown) throw std::bad_alloc();
  return describe(puzzle, solution);
}

/// The page keeps no pencil marks, so a hint goes on until a step places a digit.
Json steps_to_a_digit(const Grid& grid, const Grid& solution) {
  for (std::size_t most = 1;; most *= 2) {
    const std::vector<sudoku::Step> steps = sudoku::explain_solved(grid, solution, most);
    Json sentences = Json::array();
    for (const sudoku::Step& step : steps) {
      sentences.push_back(formats::step_text(step));
      if (!step.placed) continue;
      const auto [row, column, digit] = *step.placed;
      return {{"steps", sentences},
              {"placed", {{"cell", row * grid.box.size() + column}, {"digit", digit}}}};
    }
    if (steps.size() < most) return {{"steps", sentences}, {"placed", nullptr}};
  }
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
  return {{"clashes", clashes_in(filled)},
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
  return if_proper(request, control, [](const Grid& /*puzzle*/, const Grid& solution) {
    return Json{{"solution", solution.cells}};
  });
}

Json rate_sudoku(const Json& request, const Control& control) {
  return if_proper(request, control, [](const Grid& puzzle, const Grid& solution) {
    const auto [rating, level, effort] = sudoku::rate_solved(puzzle, solution);
    return Json{{"rating", rating}, {"level", sudoku::level_name(level)}, {"effort", effort}};
  });
}

Json hint_sudoku(const Json& request, const Control& control) {
  return if_proper(request, control, [&](const Grid& /*puzzle*/, const Grid& solution) {
    const Grid filled = grid_from(request.at("filled"));
    std::vector<int> wrong;
    for (int cell = 0; cell < std::ssize(filled.cells); ++cell) {
      const int digit = filled.cells[cell];
      if (digit != 0 && digit != solution.cells.at(cell)) wrong.push_back(cell);
    }
    if (!wrong.empty()) return flaw_json("The marked answers differ from the solution.", wrong);
    return steps_to_a_digit(filled, solution);
  });
}

}  // namespace tessera::web
