#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/sudoku/variants/fpuzzles.hpp"
#include "formats/sudoku/variants/json_text.hpp"
#include "formats/sudoku/variants/link.hpp"
#include "sudoku/rules/rule.hpp"
#include "sudoku/variants/model.hpp"
#include "tessera/error.hpp"

namespace tessera::sudoku::variants {
namespace {

using formats::FpuzzlesKey;
using nlohmann::ordered_json;

std::string cell_text(Cell cell) {
  return fmt::format("R{}C{}", cell.row + 1, cell.column + 1);
}

ordered_json cell_list(const std::vector<Cell>& cells) {
  ordered_json list = ordered_json::array();
  for (const Cell cell : cells) list.push_back(cell_text(cell));
  return list;
}

/// An object of lists.
ordered_json drawings_of(const Puzzle& puzzle) {
  if (puzzle.drawings.empty()) return ordered_json::object();
  formats::JsonDepth nesting;
  nesting.feed(puzzle.drawings);
  const ordered_json drawings = nesting.deepest() > 16
                                    ? ordered_json()
                                    : ordered_json::parse(puzzle.drawings, nullptr, false);
  ordered_json known = ordered_json::object();
  for (const char* name : {"line", "cage", "circle", "rectangle", "text"}) {
    if (drawings.contains(name) && drawings[name].is_array()) known[name] = drawings[name];
  }
  if (!drawings.is_object() || known.size() != drawings.size()) {
    throw InputError("the puzzle's drawings are not f-puzzles JSON");
  }
  return known;
}

ordered_json grid_rows(const Puzzle& puzzle) {
  const int size = puzzle.size;
  const std::vector<int> boxes = blank_puzzle(size).regions;
  ordered_json rows;
  for (int at = 0; at < size * size; ++at) {
    ordered_json& cell = rows[at / size][at % size] = ordered_json::object();
    if (puzzle.cells[at] != 0) cell = {{"value", puzzle.cells[at]}, {"given", true}};
    if (puzzle.regions[at] == boxes[at]) continue;
    cell["region"] =
        puzzle.regions[at] == no_region ? ordered_json() : ordered_json(puzzle.regions[at]);
  }
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind != RuleKind::pencil_marks) continue;
    ordered_json& cell = rows[rule.cells[0].row][rule.cells[0].column];
    // SudokuPad shows only the second.
    cell["givenPencilMarks"] = rule.digits;
    cell["centerPencilMarks"] = rule.digits;
  }
  return rows;
}

ordered_json item_of(const FpuzzlesKey& key, const Rule& rule, int size) {
  using Shape = FpuzzlesKey::Shape;
  ordered_json item;
  if (key.shape == Shape::cell) item["cell"] = cell_text(rule.cells[0]);
  if (key.shape == Shape::outside) item["cell"] = cell_text(rule.outside);
  if (key.shape == Shape::lines) item["lines"].push_back(cell_list(rule.cells));
  if (key.shape == Shape::cells || rule.kind == RuleKind::little_killer) {
    item["cells"] = cell_list(rule.cells);
  }
  if (rule.kind == RuleKind::arrow) item["cells"] = cell_list(rule.others);
  if (rule.kind == RuleKind::clone) item["cloneCells"] = cell_list(rule.others);
  if (rule.kind == RuleKind::quadruple) item["values"] = rule.digits;
  if (rule.kind == RuleKind::little_killer) {
    item["direction"] = std::string{rule.cells[0].row < rule.outside.row ? 'U' : 'D',
                                    rule.cells[0].column < rule.outside.column ? 'L' : 'R'};
  }
  if (rule.kind == RuleKind::xv) {
    item["value"] = rule.value == 10 ? "X" : "V";
  } else if (key.shape == Shape::outside || rule.value != formats::usual_value(rule.kind, size)) {
    item["value"] = std::to_string(rule.value);
  }
  return item;
}

void draw_copy(const FpuzzlesKey& key, const Rule& rule, ordered_json& object) {
  const auto draw = [&](const char* name, ordered_json drawing) {
    drawing["outlineC"] = key.colour;
    drawing["fromConstraint"] = key.tag;
    object[name].push_back(std::move(drawing));
  };
  const auto draw_shape = [&](const char* name, Cell cell, const std::string& fill,
                              const std::string& text) {
    draw(name, {{"cells", cell_list({cell})},
                {"baseC", fill},
                {"fontC", "#000000"},
                {"width", 0.75},
                {"height", 0.75},
                {"value", text}});
  };
  if (key.shape == FpuzzlesKey::Shape::lines) {
    draw("line", {{"lines", ordered_json::array({cell_list(rule.cells)})}, {"width", 0.35}});
  } else if (key.shape == FpuzzlesKey::Shape::outside) {
    draw_shape(rule.kind == RuleKind::x_sum ? "circle" : "rectangle", rule.outside, "#FFFFFF",
               std::to_string(rule.value));
  } else {
    draw_shape("rectangle", rule.cells[0], key.colour + std::string("20"), "");
  }
  if (rule.kind == RuleKind::slow_thermometer) {
    draw_shape("circle", rule.cells[0], key.colour + std::string("80"), "");
  }
}

void add_rule_item(const FpuzzlesKey& key, const Rule& rule, int size, ordered_json& object) {
  if (key.shape == FpuzzlesKey::Shape::flag) {
    object[key.name] = true;
  } else if (key.shape == FpuzzlesKey::Shape::negative) {
    object["negative"].push_back(key.name);
  } else if (ordered_json& list = object[key.name];
             rule.kind == RuleKind::arrow && !list.empty() &&
             list.back()["cells"] == cell_list(rule.others)) {
    list.back()["lines"].push_back(cell_list(rule.cells));
  } else {
    list.push_back(item_of(key, rule, size));
  }
  if (key.tag != nullptr) draw_copy(key, rule, object);
}

/// The rules in words, and how to tell the drawn ones apart.
std::string ruleset_of(const Puzzle& puzzle) {
  if (!puzzle.ruleset.empty()) return puzzle.ruleset;
  std::vector<std::string> sentences = rules_in_words(puzzle);
  for (const FpuzzlesKey& key : formats::fpuzzles_keys) {
    const auto is_kind = [&](const Rule& rule) { return rule.kind == key.kind; };
    if (key.tag == nullptr || std::none_of(puzzle.rules.begin(), puzzle.rules.end(), is_kind))
      continue;
    sentences.push_back(fmt::format("Each {} is {}.", type_of(key.kind).noun, key.colour_name));
  }
  return fmt::format("{}", fmt::join(sentences, "\n"));
}

}  // namespace

std::optional<std::string> drawings_warning(const Puzzle& puzzle) {
  const ordered_json drawings = drawings_of(puzzle);
  std::vector<std::string> names;
  for (const auto& [name, list] : drawings.items()) {
    // SudokuPad keeps notes such as "solution: ..." in cages with no cells.
    const auto shows = [](const ordered_json& drawing) {
      return drawing.contains("lines") || (drawing.contains("cells") && !drawing["cells"].empty());
    };
    if (std::any_of(list.begin(), list.end(), shows)) names.push_back('"' + name + '"');
  }
  if (names.empty()) return std::nullopt;
  return fmt::format("the puzzle has drawings ({}); any rule that they stand for is not applied",
                     fmt::join(names, ", "));
}

std::string to_fpuzzles(const Puzzle& puzzle, const Digits& solution) {
  validate(puzzle);
  if (!solution.empty()) validate_digits(puzzle.size, solution);
  ordered_json object{{"size", puzzle.size}};
  if (!puzzle.title.empty()) object["title"] = puzzle.title;
  if (!puzzle.author.empty()) object["author"] = puzzle.author;
  object["ruleset"] = ruleset_of(puzzle);
  object["grid"] = grid_rows(puzzle);
  object.update(drawings_of(puzzle));
  for (const FpuzzlesKey& key : formats::fpuzzles_keys) {
    for (const Rule& rule : puzzle.rules) {
      if (rule.kind == key.kind) add_rule_item(key, rule, puzzle.size, object);
    }
  }
  if (!solution.empty()) object["solution"] = solution;
  return object.dump(-1, ' ', true, ordered_json::error_handler_t::replace);
}

std::string to_link(const Puzzle& puzzle, const Digits& solution) {
  return formats::pack_link(to_fpuzzles(puzzle, solution));
}

}  // namespace tessera::sudoku::variants
