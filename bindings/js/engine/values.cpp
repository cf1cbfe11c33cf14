#include "values.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "geometry/lattice.hpp"
#include "tessera/json.hpp"
#include "tessera/puzzle_file.hpp"
#include "tessera/svg.hpp"

namespace tessera::js {
namespace {

constexpr std::array turn_names = {"fixed", "rotate", "flip"};

Json with_camel_keys(Json json) {
  if (!json.is_structured()) return json;
  for (Json& inner : json) inner = with_camel_keys(std::move(inner));
  if (json.is_array()) return json;
  Json renamed = Json::object();
  for (const auto& item : json.items()) {
    std::string key = item.key();
    for (auto gap = key.find('_'); gap < key.size() - 1; gap = key.find('_', gap + 1)) {
      key.replace(gap, 2, 1, static_cast<char>(std::toupper(key[gap + 1])));
    }
    renamed[key] = std::move(item.value());
  }
  return renamed;
}

}  // namespace

int index_among(const Json& word, const std::vector<std::string_view>& names) {
  const auto found = std::find(names.begin(), names.end(), word.get<std::string>());
  if (found != names.end()) return static_cast<int>(found - names.begin());
  throw InputError(word.dump() + " is none of " + Json(names).dump());
}

template <>
Cell Reader<Cell>::read(const Json& json) {
  const auto numbers = Reader<std::vector<int>>::read(json);
  if (numbers.size() == 2) return {numbers[0], numbers[1]};
  if (numbers.size() == 3) return {numbers[0], numbers[1], numbers[2]};
  throw InputError("a cell is [row, column] or [row, column, layer]");
}

template <>
Turn Reader<Turn>::read(const Json& json) {
  return static_cast<Turn>(index_among(json, {turn_names[0], turn_names[1], turn_names[2]}));
}

template <>
Symmetry Reader<Symmetry>::read(const Json& json) {
  return static_cast<Symmetry>(index_among(json, {"none", "rotations", "all"}));
}

template <>
GridKind Reader<GridKind>::read(const Json& json) {
  for (const geometry::Lattice* lattice : geometry::all_lattices()) {
    if (lattice->name == json.get<std::string>()) return lattice->kind;
  }
  throw InputError("there is no grid called " + json.dump());
}

template <>
Placement Reader<Placement>::read(const Json& json) {
  return {field<int>(json, "piece"), field<std::vector<Cell>>(json, "cells")};
}

template <>
Piece Reader<Piece>::read(const Json& json) {
  Piece piece{field<std::string>(json, "name"), field<std::vector<Cell>>(json, "cells")};
  piece.turn = field(json, "turn", piece.turn);
  piece.min_count = field(json, "least", piece.min_count);
  piece.max_count = field(json, "most", json.contains("most") ? unlimited : piece.max_count);
  piece.colours = field(json, "colours", piece.colours);
  piece.paint = field(json, "paint", piece.paint);
  piece.groups = field(json, "groups", piece.groups);
  piece.weight = field(json, "weight", piece.weight);
  return piece;
}

template <>
BoardCell Reader<BoardCell>::read(const Json& json) {
  if (json.is_array()) return {Reader<Cell>::read(json)};
  return {field<Cell>(json, "at"), field(json, "optional", false), field(json, "colour", 0),
          field<std::string>(json, "label", "")};
}

template <>
LabelGroup Reader<LabelGroup>::read(const Json& json) {
  return {field<std::string>(json, "name"), field<std::vector<std::string>>(json, "labels")};
}

template <>
Puzzle Reader<Puzzle>::read(const Json& json) {
  if (json.is_string()) return read_puzzle(json.get<std::string>());
  Puzzle puzzle;
  puzzle.title = field(json, "title", puzzle.title);
  puzzle.grid = field(json, "grid", puzzle.grid);
  puzzle.board = field<std::vector<BoardCell>>(json, "board");
  puzzle.pieces = field<std::vector<Piece>>(json, "pieces");
  puzzle.max_holes = field<std::optional<int>>(json, "maxHoles");
  puzzle.colour_pairs = field(json, "colourPairs", puzzle.colour_pairs);
  puzzle.label_groups = field(json, "labelGroups", puzzle.label_groups);
  puzzle.left_empty = field(json, "leftEmpty", puzzle.left_empty);
  puzzle.pinned = field(json, "pinned", puzzle.pinned);
  return puzzle;
}

template <>
ExactCover Reader<ExactCover>::read(const Json& json) {
  if (json.is_string()) return read_dlx(json.get<std::string>());
  ExactCover problem;
  problem.items = field<std::vector<std::string>>(json, "items");
  problem.primary_items = field(json, "primaryItems", static_cast<int>(problem.items.size()));
  problem.options = field<std::vector<std::vector<int>>>(json, "options");
  return problem;
}

Json from_library(std::string_view text) {
  return with_camel_keys(Json::parse(text));
}

Json with_placements(std::string_view text, const std::vector<Placement>& placements) {
  Json json = from_library(text);
  for (std::size_t index = 0; index < placements.size(); ++index) {
    json["placements"][index].update(Json(placements[index]));
  }
  return json;
}

Json solution_value(const Puzzle& puzzle, const Solution& solution) {
  return with_placements(packing_json(puzzle, solution), solution);
}

Json refutation_value(const Puzzle& puzzle, const Refutation& refutation) {
  Json json = from_library(refutation_json(puzzle, refutation));
  json["svg"] = refutation_svg(puzzle, refutation);
  return json;
}

Json count_value(const Count& found) {
  return {{"solutions", found.solutions}, {"complete", found.complete}};
}

}  // namespace tessera::js

namespace tessera {

void to_json(js::Json& json, const Cell& cell) {
  json = {cell.row, cell.column, cell.layer};
}

void to_json(js::Json& json, const Placement& placement) {
  json = {{"piece", placement.piece}, {"cells", placement.cells}};
}

void to_json(js::Json& json, const Piece& piece) {
  json = {{"name", piece.name},
          {"cells", piece.cells},
          {"turn", js::turn_names.at(static_cast<std::size_t>(piece.turn))},
          {"least", piece.min_count},
          {"most", piece.max_count == unlimited ? js::Json() : js::Json(piece.max_count)},
          {"colours", piece.colours},
          {"paint", piece.paint},
          {"groups", piece.groups},
          {"weight", piece.weight}};
}

void to_json(js::Json& json, const Puzzle& puzzle) {
  json = {{"title", puzzle.title},
          {"grid", geometry::lattice_of(puzzle.grid).name},
          {"board", js::Json::array()},
          {"pieces", puzzle.pieces},
          {"maxHoles", js::or_null(puzzle.max_holes)},
          {"colourPairs", puzzle.colour_pairs},
          {"labelGroups", js::Json::array()},
          {"leftEmpty", puzzle.left_empty},
          {"pinned", puzzle.pinned}};
  for (const BoardCell& cell : puzzle.board) {
    json["board"].push_back({{"at", cell.at},
                             {"optional", cell.optional},
                             {"label", cell.label},
                             {"colour", cell.colour}});
  }
  for (const LabelGroup& group : puzzle.label_groups) {
    json["labelGroups"].push_back({{"name", group.name}, {"labels", group.labels}});
  }
}

void to_json(js::Json& json, const ExactCover& problem) {
  json = {{"items", problem.items},
          {"primaryItems", problem.primary_items},
          {"options", problem.options}};
}

}  // namespace tessera
