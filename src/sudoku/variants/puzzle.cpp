#include <algorithm>

#include <fmt/core.h>

#include "sudoku/rules/rule.hpp"
#include "sudoku/variants/model.hpp"
#include "tessera/error.hpp"

namespace tessera::sudoku::variants {
namespace {

constexpr std::size_t most_rules = 5000;
constexpr std::size_t most_listed_cells = 20000;
constexpr std::size_t most_rule_cells = 512;
constexpr int highest_value = 9999;

void check_size(int size) {
  if (size < 4 || size > largest_size) {
    throw InputError(fmt::format("the size is {}; a variant's is from 4 to 16", size));
  }
}

std::vector<int> regions_of(Box box) {
  const int size = box.size();
  std::vector<int> regions(static_cast<std::size_t>(size) * size);
  for (int column = 0; column < size; ++column) regions[column] = column / box.columns;
  for (int row = 1; row < size; ++row) {
    const int band = row / box.rows * box.rows;
    for (int column = 0; column < size; ++column) {
      regions[row * size + column] = band + regions[column];
    }
  }
  return regions;
}

void check_regions(const Puzzle& puzzle) {
  const int size = puzzle.size;
  if (std::ssize(puzzle.regions) != size * size) {
    throw InputError(fmt::format("regions are given for {} cells; a {}x{} has {}",
                                 puzzle.regions.size(), size, size, size * size));
  }
  std::array<int, largest_size> counts{};
  for (int cell = 0; cell < size * size; ++cell) {
    const int region = puzzle.regions[cell];
    if (region < no_region || region >= size) {
      throw InputError(fmt::format("{} is in region {}; the regions are 0 to {}",
                                   name_of(Cell{cell / size, cell % size}), region, size - 1));
    }
    if (region != no_region) ++counts[region];
  }
  for (int cell = 0; cell < size * size; ++cell) {
    const int region = puzzle.regions[cell];
    if (region == no_region || counts[region] == size) continue;
    throw InputError(fmt::format("region {}, at {}, has {} {}; it needs {}", region,
                                 name_of(Cell{cell / size, cell % size}), counts[region],
                                 counts[region] == 1 ? "cell" : "cells", size));
  }
}

std::string outside_fault(const Rule& rule, int size) {
  const Cell from = rule.outside;
  const bool in_margin = std::min(from.row, from.column) >= -1 &&
                         std::max(from.row, from.column) <= size && !is_on_grid(from, size);
  if (!in_margin) return "does not stand just outside the grid";
  if (rule.cells.empty()) return "points at no cell of the grid";
  const Cell step{rule.cells[0].row - from.row, rule.cells[0].column - from.column};
  const bool diagonal = std::abs(step.row) == 1 && std::abs(step.column) == 1;
  if (rule.kind == RuleKind::little_killer && !diagonal) return "does not point along a diagonal";
  if (rule.cells == outside_clue(rule.kind, size, from, rule.value, step).cells) return {};
  return "does not have the cells that it points at";
}

std::string layout_fault(const Rule& rule, int size) {
  const std::size_t count = rule.cells.size();
  switch (type_of(rule.kind).layout) {
    case Layout::grid:
      return count == 0 ? "" : "has cells; it holds for the whole grid";
    case Layout::cell:
      return count == 1 ? "" : fmt::format("has {} cells; it needs one", count);
    case Layout::outside:
      return outside_fault(rule, size);
    case Layout::line:
      return count == 0 ? "has no cells" : "";
    case Layout::two_cells:
      if (count != 2) return fmt::format("needs two cells, and has {}", count);
      break;
    case Layout::group:
      if (count == 0) return "has no cells";
      break;
  }
  return repeat_fault(rule.cells);
}

std::string fault_of(const Puzzle& puzzle, const Rule& rule) {
  const int size = puzzle.size;
  for (const std::vector<Cell>* cells : {&rule.cells, &rule.others}) {
    if (cells->size() > most_rule_cells) {
      return fmt::format("has more than the limit of {} cells", most_rule_cells);
    }
    for (const Cell cell : *cells) {
      if (is_on_grid(cell, size)) continue;
      return fmt::format("has {}, which is off the {}x{} grid", name_of(cell), size, size);
    }
  }
  for (const int digit : rule.digits) {
    if (digit < 1 || digit > size) {
      return fmt::format("has {}; the digits are 1 to {}", digit, size);
    }
  }
  if (rule.value < 0 || rule.value > highest_value) {
    return fmt::format("has the value {}; values are from 0 to {}", rule.value, highest_value);
  }
  const std::string fault = layout_fault(rule, size);
  return fault.empty() ? type_of(rule.kind).fault(puzzle, rule) : fault;
}

}  // namespace

Puzzle blank_puzzle(int size) {
  check_size(size);
  int rows = 1;
  for (int divisor = 2; divisor * divisor <= size; ++divisor) {
    if (size % divisor == 0) rows = divisor;
  }
  return {size, Digits(static_cast<std::size_t>(size) * size), regions_of({rows, size / rows})};
}

Puzzle from_grid(const Grid& grid) {
  sudoku::validate(grid);
  check_size(grid.box.size());
  return {grid.box.size(), grid.cells, regions_of(grid.box)};
}

std::optional<Box> box_of(const Puzzle& puzzle) {
  const int size = puzzle.size;
  for (int rows = 1; rows <= size; ++rows) {
    if (size % rows != 0) continue;
    const Box box{rows, size / rows};
    const std::vector<int> boxes = regions_of(box);
    // Each region has as many cells as a box, so they agree if each box lies in one region.
    std::array<int, largest_size> region_of{};
    for (int cell = 0; cell < size * size; ++cell) region_of[boxes[cell]] = puzzle.regions[cell];
    const auto agree = [&](int in, int region) {
      return region != no_region && region == region_of[in];
    };
    if (std::equal(boxes.begin(), boxes.end(), puzzle.regions.begin(), agree)) return box;
  }
  return std::nullopt;
}

std::optional<Grid> to_grid(const Puzzle& puzzle) {
  validate(puzzle);
  const std::optional<Box> box = puzzle.rules.empty() ? box_of(puzzle) : std::nullopt;
  if (!box || box->rows == 1 || box->columns == 1) return std::nullopt;
  return Grid{*box, puzzle.cells};
}

Rule outside_clue(RuleKind kind, int size, Cell outside, int value, Cell step) {
  check_size(size);
  Rule rule{.kind = kind, .value = value, .outside = outside};
  const auto inwards = [size](int at) { return at < 0 ? 1 : at >= size ? -1 : 0; };
  if (kind != RuleKind::little_killer) {
    step = {inwards(outside.row), inwards(outside.column)};
    if (step.row != 0 && step.column != 0) return rule;
  }
  step = {std::clamp(step.row, -1, 1), std::clamp(step.column, -1, 1)};
  if (step == Cell{} || !is_on_grid({outside.row / 2, outside.column / 2}, size)) return rule;
  for (Cell cell{outside.row + step.row, outside.column + step.column}; is_on_grid(cell, size);
       cell = {cell.row + step.row, cell.column + step.column}) {
    rule.cells.push_back(cell);
  }
  return rule;
}

void validate_digits(int size, const Digits& digits) {
  if (std::ssize(digits) != size * size) {
    throw InputError(fmt::format("the grid has {} cells; a {}x{} has {}", digits.size(), size, size,
                                 size * size));
  }
  for (int cell = 0; cell < size * size; ++cell) {
    if (digits[cell] <= size) continue;
    throw InputError(fmt::format("{} holds {}; the digits are 1 to {}",
                                 name_of(Cell{cell / size, cell % size}), int{digits[cell]}, size));
  }
}

void validate(const Puzzle& puzzle) {
  check_size(puzzle.size);
  validate_digits(puzzle.size, puzzle.cells);
  check_regions(puzzle);
  if (puzzle.rules.size() > most_rules) {
    throw InputError(fmt::format("the puzzle has more than the limit of {} rules", most_rules));
  }
  std::size_t listed = 0;
  for (const Rule& rule : puzzle.rules) listed += rule.cells.size() + rule.others.size();
  if (listed > most_listed_cells) {
    throw InputError(
        fmt::format("the rules list more than the limit of {} cells", most_listed_cells));
  }
  std::uint64_t of_the_grid = 0;
  CellSet marked;
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind > RuleKind::skyscraper) throw InputError("a rule is of no known kind");
    std::string fault = fault_of(puzzle, rule);
    if (type_of(rule.kind).layout == Layout::grid) {
      const std::uint64_t kind = std::uint64_t{1} << static_cast<int>(rule.kind);
      if ((of_the_grid & kind) != 0) fault = "is listed twice";
      of_the_grid |= kind;
    }
    if (fault.empty() && rule.kind == RuleKind::pencil_marks) {
      const int cell = rule.cells[0].row * puzzle.size + rule.cells[0].column;
      if (marked.has(cell)) fault = "is the second in its cell";
      marked.add(cell);
    }
    if (!fault.empty()) throw InputError(name_of(rule) + ' ' + fault);
  }
}

}  // namespace tessera::sudoku::variants
