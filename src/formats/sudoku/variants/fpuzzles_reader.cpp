#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/sudoku/variants/fpuzzles.hpp"
#include "formats/sudoku/variants/json_text.hpp"
#include "formats/sudoku/variants/link.hpp"
#include "formats/text/decode.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using nlohmann::json;
using sudoku::variants::Puzzle;
using sudoku::variants::Rule;
using sudoku::variants::RuleKind;

constexpr int deepest_json = 16;

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

bool is_blank(const json& value) {
  if (value.is_string()) return trim(value.get_ref<const std::string&>()).empty();
  return value.is_boolean() ? !value.get<bool>() : value.empty();
}

std::string shown(const json& value) {
  return in_quotes(value.is_string() ? value.get<std::string>() : value.dump());
}

/// Null if it is absent.
const json& member(const json& object, const char* name) {
  static const json absent;
  if (!object.is_object()) throw InputError(shown(object) + " stands where an object should");
  const auto found = object.find(name);
  return found == object.end() ? absent : *found;
}

/// Null is an empty list.
const json& as_list(const json& value) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is always part of the document.
  if (value.is_array() || value.is_null()) return value;
  throw InputError(shown(value) + " stands where a list should");
}

bool as_flag(const json& value) {
  if (value.is_boolean() || value.is_null()) return !is_blank(value);
  throw InputError(shown(value) + " is neither true nor false");
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
  if (error != std::errc{}) throw InputError(in_quotes(text) + " is too large");
  return number;
}

std::optional<int> number_in(const json& value) {
  if (value.is_string()) return whole_number(trim(value.get_ref<const std::string&>()));
  if (!value.is_number() || value != std::floor(value.get<double>())) return std::nullopt;
  if (std::abs(value.get<double>()) > 1e9) throw InputError(shown(value) + " is too large");
  return value.get<int>();
}

int as_number(const json& value) {
  if (const std::optional<int> number = number_in(value)) return *number;
  throw InputError(shown(value) + " is not a whole number");
}

std::vector<int> as_numbers(const json& list) {
  std::vector<int> numbers;
  for (const json& item : as_list(list)) numbers.push_back(as_number(item));
  return numbers;
}

std::optional<Cell> cell_in(const json& value) {
  const std::string name = value.is_string() ? lower_case(value.get<std::string>()) : "";
  const std::size_t split = name.find('c');
  if (name.starts_with('r') && split != std::string::npos && name.size() < 12) {
    const std::optional<int> row = whole_number(std::string_view(name).substr(1, split - 1));
    const std::optional<int> column = whole_number(std::string_view(name).substr(split + 1));
    if (row && column) return Cell{*row - 1, *column - 1};
  }
  return std::nullopt;
}

Cell as_cell(const json& value) {
  if (const std::optional<Cell> cell = cell_in(value)) return *cell;
  throw InputError(shown(value) + " is not a cell such as R1C2");
}

std::vector<Cell> as_cells(const json& list) {
  std::vector<Cell> cells;
  for (const json& item : as_list(list)) cells.push_back(as_cell(item));
  return cells;
}

std::string as_text(const json& value) {
  return value.is_string() ? value.get<std::string>() : is_blank(value) ? "" : value.dump();
}

json parse_object(std::string_view text) {
  JsonDepth nesting;
  nesting.feed(text);
  if (nesting.deepest() > deepest_json) throw InputError("the JSON is nested too deeply");
  const std::string utf8 = valid_utf8(text);
  try {
    json object = json::parse(utf8);
    // The parser keeps only the last of two members with one name, which would drop rules.
    if (object.is_object() && std::ssize(object) < nesting.outer_members()) {
      throw InputError("the puzzle has one key twice; put all rules of a kind in one list");
    }
    if (object.is_object()) return object;
  } catch (const json::parse_error& error) {
    const std::string_view before = std::string_view(utf8).substr(0, error.byte - 1);
    const std::size_t line = std::count(before.begin(), before.end(), '\n') + 1;
    if (before.size() == utf8.size()) throw InputError("the JSON is cut short", line);
    const std::string rest = utf8.substr(before.size(), 20);
    throw InputError("the JSON is broken at " + in_quotes(rest.substr(0, rest.find('\n', 1))),
                     line);
  } catch (const json::out_of_range&) {
    throw InputError("the JSON has a number that is too large");
  }
  throw InputError("f-puzzles JSON is one object for each puzzle, not a list");
}

/// Runs `read`, and says where any fault is.
template <typename Read>
void reading(const char* name, Read read) {
  try {
    read();
  } catch (const InputError& error) {
    throw InputError(fmt::format("in \"{}\", {}", name, error.what()));
  }
}

class FpuzzlesReader {
 public:
  explicit FpuzzlesReader(const json& object) : object_(object) {}

  Puzzle read() {
    refuse_unknown_rules();
    read_grid();
    for (const FpuzzlesKey& key : fpuzzles_keys) read_rules(key);
    for (const char* name : {"line", "cage", "circle", "rectangle", "text"}) {
      reading(name, [&] {
        for (const json& drawing : as_list(member(object_, name))) {
          if (!is_copy_of_a_rule(drawing)) drawings_[name].push_back(drawing);
        }
      });
    }
    puzzle_.title = as_text(member(object_, "title"));
    puzzle_.author = as_text(member(object_, "author"));
    puzzle_.ruleset = as_text(member(object_, "ruleset"));
    if (!drawings_.empty()) puzzle_.drawings = drawings_.dump();
    validate(puzzle_);
    return std::move(puzzle_);
  }

 private:
  using Shape = FpuzzlesKey::Shape;

  static bool is_rule(std::string_view name, bool negative) {
    return std::any_of(fpuzzles_keys.begin(), fpuzzles_keys.end(), [&](const FpuzzlesKey& key) {
      return key.name == name && (key.shape == Shape::negative) == negative;
    });
  }

  void refuse_unknown_rules() const {
    for (const auto& [name, value] : object_.items()) {
      const bool is_known =
          is_rule(name, false) ||
          is_one_of(name, {"size", "grid", "title", "author", "ruleset", "solution", "negative",
                           "line", "text", "circle", "rectangle", "cage", "highlightConflicts",
                           "disabledlogic", "truecandidatesoptions"});
      if (!is_known && !is_blank(value)) throw InputError("unknown rule " + in_quotes(name));
    }
    reading("negative", [&] {
      for (const json& name : as_list(member(object_, "negative"))) {
        if (!is_rule(as_text(name), true)) throw InputError("unknown rule " + shown(name));
      }
    });
  }

  void read_grid() {
    const json& rows = member(object_, "grid");
    if (!rows.is_array()) throw InputError("the puzzle has no \"grid\"");
    int size = static_cast<int>(rows.size());
    if (object_.contains("size")) reading("size", [&] { size = as_number(object_["size"]); });
    puzzle_ = sudoku::variants::blank_puzzle(size);
    if (std::ssize(rows) != size) {
      throw InputError(fmt::format("the grid has {} rows; its size is {}", rows.size(), size));
    }
    for (int row = 0; row < size; ++row) {
      if (!rows[row].is_array() || std::ssize(rows[row]) != size) {
        throw InputError(fmt::format("row {} of the grid does not have {} cells", row + 1, size));
      }
      for (int column = 0; column < size; ++column) {
        try {
          read_cell(rows[row][column], {row, column});
        } catch (const InputError& error) {
          throw InputError(fmt::format("in r{}c{}, {}", row + 1, column + 1, error.what()));
        }
      }
    }
  }

  void read_cell(const json& cell, Cell at) {
    if (cell.is_object() && cell.empty()) return;
    const int index = at.row * puzzle_.size + at.column;
    if (as_flag(member(cell, "given")) && !is_blank(member(cell, "value"))) {
      const int digit = as_number(cell["value"]);
      if (digit < 1 || digit > puzzle_.size) {
        throw InputError(
            fmt::format("the clue is {}; the digits are 1 to {}", digit, puzzle_.size));
      }
      puzzle_.cells[index] = digit;
    }
    for (const auto& [name, value] : cell.items()) {
      if (name == "region") {
        puzzle_.regions[index] = value.is_null() ? sudoku::variants::no_region : as_number(value);
      } else if (is_blank(value)) {
        continue;
      } else if (name == "givenPencilMarks") {
        puzzle_.rules.push_back({RuleKind::pencil_marks, {at}, 0, {}, as_numbers(value)});
      } else if (!is_one_of(name, {"value", "given", "centerPencilMarks", "cornerPencilMarks", "c",
                                   "cArray", "highlight", "parity"})) {
        throw InputError("unknown rule " + in_quotes(name));
      }
    }
  }

  void read_rules(const FpuzzlesKey& key) {
    if (key.shape == Shape::negative) {
      const json& names = member(object_, "negative");
      if (std::find(names.begin(), names.end(), key.name) != names.end()) add({key.kind});
      return;
    }
    const json& value = member(object_, key.name);
    if (is_blank(value)) return;
    const std::size_t before = puzzle_.rules.size();
    reading(key.name, [&] {
      if (key.shape == Shape::flag) {
        if (as_flag(value)) add({key.kind});
        return;
      }
      for (const json& item : as_list(value)) {
        if (key.shape == Shape::cell) add({key.kind, {as_cell(member(item, "cell"))}});
        if (key.shape == Shape::cells) read_group(key.kind, item);
        if (key.shape == Shape::lines) read_lines(key.kind, item);
        if (key.shape == Shape::outside) read_outside(key.kind, item);
      }
    });
    if (key.tag == nullptr) return;
    for (const Rule& rule : std::span(puzzle_.rules).subspan(before)) {
      if (key.shape == Shape::lines) drawn_lines_.insert(rule.cells);
      if (key.shape == Shape::outside) drawn_cells_.insert(rule.outside);
      if (key.shape != Shape::outside) drawn_cells_.insert(rule.cells.begin(), rule.cells.end());
    }
  }

  [[nodiscard]] int value_of(RuleKind kind, const json& item) const {
    const int usual = usual_value(kind, puzzle_.size);
    return usual == 0 || is_blank(member(item, "value")) ? usual : as_number(item["value"]);
  }

  void read_group(RuleKind kind, const json& item) {
    if (!member(item, "cells").is_array()) throw InputError(shown(item) + " has no \"cells\"");
    Rule rule{kind, as_cells(item["cells"]), value_of(kind, item)};
    const json& value = member(item, "value");
    if (kind == RuleKind::row_indexer || kind == RuleKind::column_indexer) {
      for (const Cell cell : rule.cells) add({kind, {cell}});
      return;
    }
    if (kind == RuleKind::xv) {
      if (is_blank(value)) return;
      const std::string mark = lower_case(trim(as_text(value)));
      if (mark != "x" && mark != "v") throw InputError(shown(value) + " is neither X nor V");
      rule.value = mark == "x" ? 10 : 5;
    }
    if (kind == RuleKind::killer_cage && !is_blank(value)) {
      const std::optional<int> total = number_in(value);
      rule.value = total.value_or(0);
      // A label that is no sum may stand for a rule of the setter's own.
      if (!total) {
        drawings_["cage"].push_back({{"cells", member(item, "cells")}, {"value", as_text(value)}});
      }
    }
    if (kind == RuleKind::quadruple) {
      if (!item.contains("values")) throw InputError(shown(item) + " has no \"values\"");
      rule.digits = as_numbers(item["values"]);
      if (rule.digits.empty()) return;
    }
    if (kind == RuleKind::clone) rule.others = as_cells(member(item, "cloneCells"));
    add(std::move(rule));
  }

  void read_lines(RuleKind kind, const json& item) {
    if (!member(item, "lines").is_array()) throw InputError(shown(item) + " has no \"lines\"");
    const std::vector<Cell> bulb =
        kind == RuleKind::arrow ? as_cells(member(item, "cells")) : std::vector<Cell>();
    if (bulb.size() > 4) throw InputError("a bulb has more than four cells");
    for (const json& line : item["lines"]) {
      Rule rule{kind, as_cells(line), value_of(kind, item), bulb};
      // The editor saves a line that was begun and not drawn.
      const bool needs_two = kind == RuleKind::arrow || kind == RuleKind::between_line;
      if (rule.cells.size() > (needs_two ? 1U : 0U)) add(std::move(rule));
    }
  }

  void read_outside(RuleKind kind, const json& item) {
    if (is_blank(member(item, "value"))) return;
    Cell step;
    if (kind == RuleKind::little_killer) {
      const std::string way = as_text(member(item, "direction"));
      if (!is_one_of(way, {"UL", "UR", "DL", "DR"})) {
        throw InputError("the direction " + in_quotes(way) + " is not UL, UR, DL or DR");
      }
      step = {way[0] == 'U' ? -1 : 1, way[1] == 'L' ? -1 : 1};
    }
    add(outside_clue(kind, puzzle_.size, as_cell(member(item, "cell")), as_number(item["value"]),
                     step));
  }

  void add(Rule rule) { puzzle_.rules.push_back(std::move(rule)); }

  /// Writers draw the rules that SudokuPad does not, and mostly tag those drawings.
  [[nodiscard]] bool is_copy_of_a_rule(const json& drawing) const {
    const json& lines = as_list(member(drawing, "lines"));
    const json& cells = as_list(member(drawing, "cells"));
    const auto is_drawn_line = [&](const json& line) {
      return std::all_of(line.begin(), line.end(), cell_in) &&
             drawn_lines_.contains(as_cells(line));
    };
    const auto is_drawn_cell = [&](const json& cell) {
      return cell_in(cell) && drawn_cells_.contains(as_cell(cell));
    };
    if (!lines.empty()) return std::all_of(lines.begin(), lines.end(), is_drawn_line);
    return (drawing.contains("fromConstraint") || drawing.contains("isNewConstraint")) &&
           std::all_of(cells.begin(), cells.end(), is_drawn_cell);
  }

  const json& object_;
  Puzzle puzzle_;
  json drawings_;
  std::set<std::vector<Cell>> drawn_lines_;
  std::set<Cell> drawn_cells_;
};

}  // namespace

Puzzle parse_fpuzzles(std::string_view text) {
  const bool is_link = kind_of_link(text) != LinkKind::none;
  return FpuzzlesReader(is_link ? parse_object(unpack_link(text)) : parse_object(text)).read();
}

int usual_value(RuleKind kind, int size) {
  if (kind == RuleKind::whispers) return (size + 1) / 2;
  return kind == RuleKind::difference ? 1 : kind == RuleKind::ratio ? 2 : 0;
}

}  // namespace tessera::formats
