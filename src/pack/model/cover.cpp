#include "pack/model/cover.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <numeric>

#include <fmt/core.h>

#include "pack/model/limits.hpp"
#include "tessera/error.hpp"

namespace tessera::pack {
namespace {

void check_size(const ExactCover& problem) {
  if (problem.items.size() > max_items) {
    throw InputError(
        fmt::format("the problem has {} items; the limit is {}", problem.items.size(), max_items));
  }
  if (problem.primary_items < 0 || problem.primary_items > std::ssize(problem.items)) {
    throw InputError(fmt::format("the problem has {} items, so {} of them cannot be primary",
                                 problem.items.size(), problem.primary_items));
  }
  std::size_t entries = 0;
  for (const std::vector<int>& option : problem.options) entries += option.size();
  if (problem.options.size() > max_placements || entries > max_placement_cells) {
    throw InputError(
        fmt::format("the problem has {} options with {} entries; the limits are {} and {}",
                    problem.options.size(), entries, max_placements, max_placement_cells));
  }
}

std::vector<CellIndex> checked_option(const ExactCover& problem, int option) {
  std::vector<CellIndex> items;
  for (const int item : problem.options[option]) {
    if (item < 0 || item >= std::ssize(problem.items)) {
      throw InputError(fmt::format("option {} has item {}, which does not exist", option, item));
    }
    items.push_back(static_cast<CellIndex>(item));
  }
  std::sort(items.begin(), items.end());
  if (const auto twice = std::adjacent_find(items.begin(), items.end()); twice != items.end()) {
    throw InputError(fmt::format("option {} has item {} twice", option, *twice));
  }
  return items;
}

}  // namespace

void Cover::add_row(int kind, std::span<const CellIndex> row_cells, int copies) {
  assert(!row_cells.empty() && row_cells.front() < required_cells && row_cells.back() < cells);
  assert(std::adjacent_find(row_cells.begin(), row_cells.end(), std::greater_equal()) ==
         row_cells.end());
  cells_.insert(cells_.end(), row_cells.begin(), row_cells.end());
  starts_.push_back(static_cast<std::uint32_t>(cells_.size()));
  kind_.push_back(static_cast<std::uint16_t>(kind));
  copies_.push_back(static_cast<std::uint8_t>(copies));
}

void Cover::reserve(std::size_t row_count, std::size_t cell_count) {
  starts_.reserve(row_count + 1);
  kind_.reserve(row_count);
  copies_.reserve(row_count);
  cells_.reserve(cell_count);
}

bool Cover::can_run_out(int kind) const {
  return (std::int64_t{kinds[kind].max} + 1) * kinds[kind].size <= area &&
         kinds[kind].max != unlimited;
}

std::int64_t Cover::slack() const {
  std::int64_t left = area;
  for (const Supply& supply : kinds) left -= std::int64_t{supply.min} * supply.size;
  return left;
}

int Cover::max_depth() const {
  std::int64_t copies = 0;
  for (const Supply& supply : kinds) copies += supply.max;
  return static_cast<int>(std::min<std::int64_t>(copies, required_cells));
}

bool Cover::narrow_supplies() {
  std::vector<bool> fits(kinds.size());
  for (const int kind : kind_) fits[kind] = true;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (!fits[kind]) kinds[kind].max = 0;
  }
  for (std::vector<Supply> before; before != kinds;) {
    before = kinds;
    const std::int64_t spare = slack();
    std::int64_t surplus = -area;
    int step = 0;
    for (Supply& supply : kinds) {
      if (spare < 0 || supply.min > supply.max) return false;
      supply.max = std::min<std::int64_t>(supply.max, supply.min + spare / supply.size);
      surplus += std::int64_t{supply.max} * supply.size;
      if (supply.max > supply.min) step = std::gcd(step, supply.size);
    }
    if (surplus < 0 || (step != 0 && spare % step != 0)) return false;
    for (Supply& supply : kinds) {
      supply.min = std::max<std::int64_t>(supply.min, supply.max - surplus / supply.size);
    }
  }
  return true;
}

OptionCover cover_of(const ExactCover& problem) {
  check_size(problem);
  OptionCover result;
  result.cover.cells = result.cover.area = static_cast<int>(problem.items.size());
  result.cover.required_cells = problem.primary_items;
  result.cover.kinds = {{0, unlimited, 0}};
  for (int option = 0; option < std::ssize(problem.options); ++option) {
    const std::vector<CellIndex> items = checked_option(problem, option);
    if (items.empty() || items.front() >= problem.primary_items) continue;
    result.cover.add_row(0, items);
    result.option_of_row.push_back(option);
  }
  return result;
}

}  // namespace tessera::pack
