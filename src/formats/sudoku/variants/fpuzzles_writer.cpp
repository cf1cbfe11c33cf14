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
using Shape = FpuzzlesKey::Shape;

// The JSON is written as text, since building values would take longer than generating the puzzle.

/// Starts an item of the list or object that `text` is in the middle of.
std::string& next_item(std::string& text) {
  if (!text.empty() && text.back() != '[' && text.back() != '{') text += ',';
  return text;
}

std::string& add_key(std::string& text, std::string_view name) {
  return (next_item(text) += '"').append(name) += "\":";
}

std::string ascii_json(const ordered_json& value) {
  return value.dump(-1, ' ', true, ordered_json::error_handler_t::replace);
}

void add_cell(std::string& text, Cell cell) {
  text.append("\"R").append(std::to_string(cell.row + 1));
  (text += 'C').append(std::to_string(cell.column + 1)) += '"';
}

void add_cells(std::string& text, std::span<const Cell> cells) {
  text += '[';
  for (const Cell cell : cells) add_cell(next_item(text), cell);
  text += ']';
}

template <typename Number>
void add_numbers(std::string& text, const std::vector<Number>& numbers) {
  text += '[';
  for (const int number : numbers) next_item(text) += std::to_string(number);
  text += ']';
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

void add_grid(std::string& text, const Puzzle& puzzle) {
  const int size = puzzle.size;
  const std::vector<int> boxes = blank_puzzle(size).regions;
  std::array<const Rule*, most_cells> marks{};
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind != RuleKind::pencil_marks) continue;
    marks[rule.cells[0].row * size + rule.cells[0].column] = &rule;
  }
  text += "[[";
  for (int at = 0; at < size * size; ++at) {
    text += at == 0 ? "{" : at % size == 0 ? "],[{" : ",{";
    if (puzzle.cells[at] != 0) {
      text.append(R"("value":)").append(std::to_string(puzzle.cells[at])) += R"(,"given":true)";
    }
    if (const int region = puzzle.regions[at]; region != boxes[at]) {
      add_key(text, "region") += region == no_region ? "null" : std::to_string(region);
    }
    if (marks[at] != nullptr) {
      // SudokuPad shows only the second.
      add_numbers(add_key(text, "givenPencilMarks"), marks[at]->digits);
      add_numbers(add_key(text, "centerPencilMarks"), marks[at]->digits);
    }
    text += '}';
  }
  text += "]]";
}

void add_rule_item(std::string& text, const FpuzzlesKey& key, const Rule& rule, int size) {
  text += '{';
  if (key.shape == Shape::cell) add_cell(add_key(text, "cell"), rule.cells[0]);
  if (key.shape == Shape::outside) add_cell(add_key(text, "cell"), rule.outside);
  if (key.shape == Shape::cells || rule.kind == RuleKind::little_killer) {
    add_cells(add_key(text, "cells"), rule.cells);
  }
  if (rule.kind == RuleKind::arrow) add_cells(add_key(text, "cells"), rule.others);
  if (rule.kind == RuleKind::clone) add_cells(add_key(text, "cloneCells"), rule.others);
  if (rule.kind == RuleKind::quadruple) add_numbers(add_key(text, "values"), rule.digits);
  if (rule.kind == RuleKind::little_killer) {
    add_key(text, "direction") += {'"', rule.cells[0].row < rule.outside.row ? 'U' : 'D',
                                   rule.cells[0].column < rule.outside.column ? 'L' : 'R', '"'};
  }
  if (rule.kind == RuleKind::xv) {
    add_key(text, "value") += rule.value == 10 ? R"("X")" : R"("V")";
  } else if (key.shape == Shape::outside || rule.value != formats::usual_value(rule.kind, size)) {
    add_key(text, "value") += '"' + std::to_string(rule.value) + '"';
  }
  if (key.shape == Shape::lines) {
    add_cells(add_key(text, "lines") += '[', rule.cells);
    text += ']';
  }
  text += '}';
}

void draw_copy(const FpuzzlesKey& key, const Rule& rule, ordered_json& drawings) {
  const auto draw = [&](const char* name, const std::string& members) {
    drawings[name].push_back(ordered_json::parse(fmt::format(
        R"({{{},"outlineC":"{}","fromConstraint":"{}"}})", members, key.colour, key.tag)));
  };
  const auto draw_shape = [&](const char* name, Cell cell, const std::string& fill,
                              const std::string& label) {
    std::string where;
    add_cell(where, cell);
    draw(name, fmt::format(R"("cells":[{}],"baseC":"{}","fontC":"#000000",)"
                           R"("width":0.75,"height":0.75,"value":"{}")",
                           where, fill, label));
  };
  if (key.shape == Shape::lines) {
    std::string line;
    add_cells(line, rule.cells);
    draw("line", fmt::format(R"("lines":[{}],"width":0.35)", line));
  } else if (key.shape == Shape::outside) {
    draw_shape(rule.kind == RuleKind::x_sum ? "circle" : "rectangle", rule.outside, "#FFFFFF",
               std::to_string(rule.value));
  } else {
    draw_shape("rectangle", rule.cells[0], key.colour + std::string("20"), "");
  }
  if (rule.kind == RuleKind::slow_thermometer) {
    draw_shape("circle", rule.cells[0], key.colour + std::string("80"), "");
  }
}

void add_rules(std::string& text, const Puzzle& puzzle) {
  ordered_json drawings = drawings_of(puzzle);
  std::string negatives;
  for (const FpuzzlesKey& key : formats::fpuzzles_keys) {
    std::string items;
    const Rule* last = nullptr;
    for (const Rule& rule : puzzle.rules) {
      if (rule.kind != key.kind) continue;
      if (key.shape == Shape::flag) {
        add_key(text, key.name) += "true";
      } else if (key.shape == Shape::negative) {
        next_item(negatives) += ascii_json(key.name);
      } else if (rule.kind == RuleKind::arrow && last != nullptr && last->others == rule.others) {
        // Arrows from one bulb are lines of one item, which ends with its lines.
        items.resize(items.size() - 2);
        add_cells(next_item(items), rule.cells);
        items += "]}";
      } else {
        add_rule_item(next_item(items), key, rule, puzzle.size);
      }
      if (key.tag != nullptr) draw_copy(key, rule, drawings);
      last = &rule;
    }
    if (!items.empty()) add_key(text, key.name) += '[' + items + ']';
  }
  if (!negatives.empty()) add_key(text, "negative") += '[' + negatives + ']';
  for (const auto& [name, list] : drawings.items()) add_key(text, name) += ascii_json(list);
}

/// The rules in words, and how to tell the drawn ones apart.
std::string ruleset_of(const Puzzle& puzzle) {
  if (!puzzle.ruleset.empty()) return puzzle.ruleset;
  std::vector<std::string> sentences = rules_in_words(puzzle);
  for (const FpuzzlesKey& key : formats::fpuzzles_keys) {
    const auto is_kind = [&](const Rule& rule) { return rule.kind == key.kind; };
    if (key.tag == nullptr || std::none_of(puzzle.rules.begin(), puzzle.rules.end(), is_kind)) {
      continue;
    }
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
  std::string text = R"({"size":)" + std::to_string(puzzle.size);
  if (!puzzle.title.empty()) add_key(text, "title") += ascii_json(puzzle.title);
  if (!puzzle.author.empty()) add_key(text, "author") += ascii_json(puzzle.author);
  add_key(text, "ruleset") += ascii_json(ruleset_of(puzzle));
  add_grid(add_key(text, "grid"), puzzle);
  add_rules(text, puzzle);
  if (!solution.empty()) add_numbers(add_key(text, "solution"), solution);
  return text + '}';
}

std::string to_link(const Puzzle& puzzle, const Digits& solution) {
  return formats::pack_link(to_fpuzzles(puzzle, solution));
}

}  // namespace tessera::sudoku::variants
