#include "sudoku.hpp"

#include "tessera/sudoku_file.hpp"
#include "tessera/sudoku_json.hpp"
#include "tessera/sudoku_peers.hpp"
#include "tessera/svg.hpp"

namespace tessera::js {

using sudoku::Grid;

template <>
sudoku::Box Reader<sudoku::Box>::read(const Json& json) {
  const auto sides = Reader<std::pair<int, int>>::read(json);
  return {sides.first, sides.second};
}

template <>
Grid Reader<Grid>::read(const Json& json) {
  if (!json.is_string()) {
    return {field<sudoku::Box>(json, "box"), field<std::vector<std::uint8_t>>(json, "cells")};
  }
  return only_one_of(sudoku::read_grids(json.get<std::string>()));
}

template <>
sudoku::Level Reader<sudoku::Level>::read(const Json& json) {
  return sudoku::all_levels.at(index_among(json, {"easy", "medium", "hard", "expert", "extreme"}));
}

template <>
sudoku::Symmetry Reader<sudoku::Symmetry>::read(const Json& json) {
  return static_cast<sudoku::Symmetry>(index_among(
      json, {"none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "dihedral"}));
}

template <>
sudoku::Range Reader<sudoku::Range>::read(const Json& json) {
  const auto ends = Reader<std::pair<int, int>>::read(json);
  return {ends.first, ends.second};
}

Json grid_value(const Grid& grid) {
  return {{"box", {grid.box.rows, grid.box.columns}}, {"cells", grid.cells}};
}

bool has_generated_all(sudoku::Generation end) {
  if (end == sudoku::Generation::gave_up) {
    throw InputError("every attempt missed what was asked for; try another level");
  }
  return end != sudoku::Generation::stopped;
}

namespace {

sudoku::Recipe recipe_in(const Call& call) {
  const auto usual = sudoku::usual_box(call.get("size", 9));
  const auto box = call.get<std::optional<sudoku::Box>>("box");
  if (!box && !usual) throw InputError("that size has no usual box; give one");
  return with_wishes(sudoku::Recipe{box ? *box : *usual}, call);
}

void add_sudoku_searches(Functions& functions) {
  functions["sudoku.solve"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Grid>("puzzle");
    return from_library(diagnosis_json(puzzle, diagnose(puzzle, call.control)));
  };
  functions["sudoku.solveAll"] = [](Call& call) -> Json {
    const std::vector<Grid> puzzles = sudoku::read_grids(call.file);
    const std::vector<sudoku::Answer> answers = sudoku::solve(puzzles, call.control);
    Json listed = Json::array();
    for (const Grid& puzzle : puzzles) {
      listed.push_back(Json::parse(answer_json(puzzle, answers[listed.size()])));
    }
    return listed;
  };
  functions["sudoku.count"] = [](Call& call) -> Json {
    const sudoku::Count found =
        sudoku::count(call.get<Grid>("puzzle"), call.get("limit", no_sudoku_limit), call.control);
    return count_value({std::to_string(found.solutions), found.complete});
  };
  functions["sudoku.solutions"] = [](Call& call) -> Json {
    const auto take = [&](const Grid& grid) { call.yield([&] { return Json(to_text(grid)); }); };
    return list_solutions(call.get<Grid>("puzzle"), no_sudoku_limit, take, call.control).end ==
           sudoku::ListEnd::complete;
  };
  functions["sudoku.rate"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Grid>("puzzle");
    return from_library(rating_json(puzzle, try_rate(puzzle, call.control)));
  };
  functions["sudoku.explain"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Grid>("puzzle");
    return from_library(explanation_json(puzzle, try_explain(puzzle, call.control)));
  };
  functions["sudoku.hint"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Grid>("puzzle");
    return from_library(advice_json(advise(puzzle, call.get("filled", puzzle), call.control)));
  };
  functions["sudoku.generate"] = [](Call& call) -> Json {
    const auto take = [&](const sudoku::Entry& entry) {
      call.yield([&] { return from_library(entry_json(entry)); });
    };
    return has_generated_all(
        generate_entries(recipe_in(call), call.get<std::uint64_t>("count", 1), take, call.control));
  };
}

}  // namespace

void add_sudoku(Functions& functions) {
  add_sudoku_searches(functions);
  functions["sudoku.read"] = [](Call& call) -> Json {
    Json listed = Json::array();
    for (const Grid& grid : sudoku::read_grids(call.file)) listed.push_back(grid_value(grid));
    return listed;
  };
  functions["sudoku.toText"] = [](Call& call) -> Json { return to_text(call.get<Grid>("grid")); };
  functions["sudoku.clashes"] = [](Call& call) -> Json {
    return from_library(sudoku::cells_json(clashes(call.get<Grid>("grid"))));
  };
  functions["sudoku.candidates"] = [](Call& call) -> Json {
    return from_library(sudoku::candidates_json(candidates(call.get<Grid>("grid"))));
  };
  functions["sudoku.peers"] = [](Call& call) -> Json {
    return sudoku::peers(call.get<sudoku::Box>("box"));
  };
  functions["sudoku.isSolved"] = [](Call& call) -> Json {
    return is_solved(call.get<Grid>("puzzle"), call.get<Grid>("filled"));
  };
  functions["sudoku.svg"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Grid>("puzzle");
    return sudoku_svg(puzzle, call.get("filled", puzzle));
  };
}

}  // namespace tessera::js
