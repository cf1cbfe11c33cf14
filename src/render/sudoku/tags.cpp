#include <algorithm>
#include <map>
#include <set>

#include "render/sudoku/marks.hpp"

namespace tessera::render {
namespace {

using sudoku::variants::Puzzle;
using sudoku::variants::Rule;
using sudoku::variants::RuleKind;

/// a to z, then aa and so on.
std::string letters_for(int index, char first) {
  const std::string last(1, static_cast<char>(first + index % 26));
  return index < 26 ? last : letters_for(index / 26 - 1, first) + last;
}

using CellGroups = std::vector<std::vector<Cell>>;

/// The first cell of each part, for a shape in several parts.
void add_if_scattered(CellGroups& groups, const std::vector<Cell>& cells) {
  if (std::vector<Cell> heads = heads_of(cells); heads.size() > 1)
    groups.push_back(std::move(heads));
}

void add_scattered_regions(CellGroups& groups, const Puzzle& puzzle) {
  std::map<int, std::vector<Cell>> regions;
  for (int index = 0; index < puzzle.size * puzzle.size; ++index) {
    regions[puzzle.regions[index]].push_back({index / puzzle.size, index % puzzle.size});
  }
  regions.erase(sudoku::variants::no_region);
  for (const auto& [region, cells] : regions) add_if_scattered(groups, cells);
}

/// How often each cell stands in a rule of this kind.
std::multiset<Cell> cells_in_rules(const Puzzle& puzzle, RuleKind kind) {
  std::multiset<Cell> cells;
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind != kind) continue;
    cells.insert(rule.cells.begin(), rule.cells.end());
    cells.insert(rule.others.begin(), rule.others.end());
  }
  return cells;
}

/// Whether other shading overlaps the region or runs along it, so that its shape is lost.
bool is_crowded(const std::vector<Cell>& region, const std::multiset<Cell>& shaded) {
  for (const Cell cell : region) {
    for (const Cell step : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
      const Cell near{cell.row + step.row, cell.column + step.column};
      const auto own = std::count(region.begin(), region.end(), near);
      if (shaded.count(near) > static_cast<std::size_t>(own)) return true;
    }
  }
  return false;
}

/// Whether the eye can match a clone to its copy, cell for cell.
bool is_plain_copy(const Rule& rule, const std::multiset<Cell>& cloned) {
  const auto shift = [&](std::size_t index) {
    return std::pair(rule.others[index].row - rule.cells[index].row,
                     rule.others[index].column - rule.cells[index].column);
  };
  for (std::size_t index = 0; index < rule.cells.size(); ++index) {
    const std::size_t uses = cloned.count(rule.cells[index]) + cloned.count(rule.others[index]);
    if (shift(index) != shift(0) || uses > 2) return false;
  }
  return heads_of(rule.cells).size() == 1;
}

/// Numbers the cells so that those which clones make equal, however indirectly, share a number.
void join_twins(std::map<Cell, int>& twins, const Rule& clone) {
  for (std::size_t index = 0; index < clone.cells.size(); ++index) {
    const int kept = twins.emplace(clone.cells[index], twins.size()).first->second;
    const int gone = twins.emplace(clone.others[index], kept).first->second;
    for (auto& [cell, number] : twins) {
      if (number == gone) number = kept;
    }
  }
}

}  // namespace

Tags tags_of(const Puzzle& puzzle) {
  const std::multiset<Cell> shaded = cells_in_rules(puzzle, RuleKind::extra_region);
  const std::multiset<Cell> cloned = cells_in_rules(puzzle, RuleKind::clone);
  CellGroups groups;
  std::map<Cell, int> twins;
  add_scattered_regions(groups, puzzle);
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind == RuleKind::extra_region && is_crowded(rule.cells, shaded)) {
      groups.push_back(rule.cells);
    } else if (rule.kind == RuleKind::extra_region || rule.kind == RuleKind::killer_cage) {
      add_if_scattered(groups, rule.cells);
    } else if (rule.kind == RuleKind::clone && is_plain_copy(rule, cloned)) {
      groups.push_back({*std::max_element(rule.cells.begin(), rule.cells.end()),
                        *std::max_element(rule.others.begin(), rule.others.end())});
    } else if (rule.kind == RuleKind::clone) {
      join_twins(twins, rule);
    }
  }

  Tags tags;
  for (int group = 0; group < std::ssize(groups); ++group) {
    for (const Cell cell : groups[group]) tags.parts.push_back({cell, letters_for(group, 'a')});
  }
  std::map<int, int> in_reading_order;
  for (const auto& [cell, number] : twins) {
    const int index = in_reading_order.emplace(number, in_reading_order.size()).first->second;
    tags.twins.push_back({cell, letters_for(index, 'A')});
  }
  return tags;
}

}  // namespace tessera::render
