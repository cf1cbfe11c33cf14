#include "variant_values.hpp"

#include <array>

namespace tessera::js {
namespace {

namespace variants = sudoku::variants;

/// In the order of RuleKind.
constexpr auto rule_kind_names = std::to_array<std::string_view>({"rising-diagonal",
                                                                  "falling-diagonal",
                                                                  "antiknight",
                                                                  "antiking",
                                                                  "disjoint-groups",
                                                                  "nonconsecutive",
                                                                  "negative-ratio",
                                                                  "negative-xv",
                                                                  "odd",
                                                                  "even",
                                                                  "minimum",
                                                                  "maximum",
                                                                  "pencil-marks",
                                                                  "row-indexer",
                                                                  "column-indexer",
                                                                  "killer-cage",
                                                                  "extra-region",
                                                                  "difference",
                                                                  "ratio",
                                                                  "xv",
                                                                  "quadruple",
                                                                  "clone",
                                                                  "thermometer",
                                                                  "slow-thermometer",
                                                                  "arrow",
                                                                  "palindrome",
                                                                  "between-line",
                                                                  "renban",
                                                                  "whispers",
                                                                  "region-sum-line",
                                                                  "entropic-line",
                                                                  "zipper-line",
                                                                  "little-killer",
                                                                  "sandwich",
                                                                  "x-sum",
                                                                  "skyscraper"});
static_assert(rule_kind_names.size() ==
              static_cast<std::size_t>(variants::RuleKind::skyscraper) + 1);

// Rows and columns count from 1 in JavaScript, as in the sentences and results of sudoku.

Cell cell_at_spot(const Json& spot) {
  return {field<std::int16_t>(spot, "row") - 1, field<std::int16_t>(spot, "column") - 1};
}

std::vector<Cell> cells_at_spots(const Json& rule, const char* key) {
  std::vector<Cell> cells;
  for (const Json& spot : field<std::vector<Json>>(rule, key, {}))
    cells.push_back(cell_at_spot(spot));
  return cells;
}

Json spot_value(Cell cell) {
  return {{"row", cell.row + 1}, {"column", cell.column + 1}};
}

Json spots_value(const std::vector<Cell>& cells) {
  Json spots = Json::array();
  for (const Cell cell : cells) spots.push_back(spot_value(cell));
  return spots;
}

variants::Rule rule_in(const Json& json, int size) {
  const auto kind = static_cast<variants::RuleKind>(index_among(
      field<std::string>(json, "kind"), {rule_kind_names.begin(), rule_kind_names.end()}));
  variants::Rule rule{kind, cells_at_spots(json, "cells"), field(json, "value", 0),
                      cells_at_spots(json, "others"), field<std::vector<int>>(json, "digits", {})};
  const auto outside = json.find("outside");
  if (outside == json.end() || outside->is_null()) return rule;
  rule.outside = cell_at_spot(*outside);
  if (!rule.cells.empty()) return rule;
  const auto step = field(json, "step", std::pair(0, 0));
  return variants::outside_clue(kind, size, rule.outside, rule.value, {step.first, step.second});
}

}  // namespace

template <>
GivenDigits Reader<GivenDigits>::read(const Json& json) {
  if (!json.is_string()) return {Reader<variants::Digits>::read(json)};
  constexpr std::string_view symbols = "0123456789ABCDEFG";
  GivenDigits given;
  for (const char symbol : json.get<std::string>()) {
    const std::size_t digit = symbol == '.' ? 0 : symbols.find(symbol);
    if (digit == std::string_view::npos) {
      throw InputError("a line of digits has only 1-9, A-G, and a dot or 0 for a blank");
    }
    given.digits.push_back(digit);
  }
  return given;
}

template <>
variants::Puzzle Reader<variants::Puzzle>::read(const Json& json) {
  if (json.is_string()) return only_one_of(variants::read_puzzles(json.get<std::string>()));
  // A file's own object would pass for a blank puzzle.
  if (json.contains("grid")) throw InputError("give f-puzzles JSON as text, not as an object");
  variants::Puzzle puzzle = json.contains("box")
                                ? variants::from_grid(Reader<sudoku::Grid>::read(json))
                                : variants::blank_puzzle(field<int>(json, "size"));
  puzzle.cells = field(json, "cells", GivenDigits{puzzle.cells}).digits;
  puzzle.regions = field(json, "regions", puzzle.regions);
  for (const Json& rule : field<std::vector<Json>>(json, "rules", {})) {
    puzzle.rules.push_back(rule_in(rule, puzzle.size));
  }
  puzzle.title = field(json, "title", puzzle.title);
  puzzle.author = field(json, "author", puzzle.author);
  puzzle.ruleset = field(json, "ruleset", puzzle.ruleset);
  puzzle.drawings = field(json, "drawings", puzzle.drawings);
  variants::validate(puzzle);
  return puzzle;
}

Json variant_value(const variants::Puzzle& puzzle) {
  Json rules = Json::array();
  for (const variants::Rule& rule : puzzle.rules) {
    const bool is_outside = rule.kind >= variants::RuleKind::little_killer;
    rules.push_back({{"kind", rule_kind_names.at(static_cast<std::size_t>(rule.kind))},
                     {"cells", spots_value(rule.cells)},
                     {"value", rule.value},
                     {"others", spots_value(rule.others)},
                     {"digits", rule.digits},
                     {"outside", is_outside ? spot_value(rule.outside) : Json()}});
  }
  return {{"size", puzzle.size},       {"cells", puzzle.cells},
          {"regions", puzzle.regions}, {"rules", rules},
          {"title", puzzle.title},     {"author", puzzle.author},
          {"ruleset", puzzle.ruleset}, {"drawings", puzzle.drawings}};
}

}  // namespace tessera::js
