#include "pack/model/reduce.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "pack/model/watch.hpp"

namespace tessera::pack {
namespace {

/// The tree of a smaller board that is filled has other ways to prune.
constexpr int min_merged_cells = 65;

using RowBits = std::vector<std::uint64_t>;

void include(RowBits& set, Row row) {
  set[row / 64] |= std::uint64_t{1} << (row % 64);
}

bool includes(const RowBits& set, Row row) {
  return (set[row / 64] >> (row % 64) & 1) != 0;
}

bool is_subset(const RowBits& some, const RowBits& all) {
  return std::equal(some.begin(), some.end(), all.begin(),
                    [](std::uint64_t a, std::uint64_t b) { return (a & ~b) == 0; });
}

/// For each cell, those of the first `rows` that cover it.
std::vector<RowBits> rows_by_cell(const Cover& cover, Row rows) {
  std::vector<RowBits> sets(cover.cells, RowBits(rows / 64 + 1));
  for (Row row = 0; row < rows; ++row) {
    for (const CellIndex cell : cover.cells_of(row)) include(sets[cell], row);
  }
  return sets;
}

class RowReaper {
 public:
  RowReaper(const Layout& layout, const Control& control)
      : cover_(layout.cover),
        watch_(control),
        by_cell_(rows_by_cell(cover_, cover_.rows())),
        by_kind_(cover_.kinds.size(), RowBits(cover_.rows() / 64 + 1)),
        alive_(cover_.rows() / 64 + 1),
        clashes_(cover_.rows()) {
    for (Row row = 0; row < cover_.rows(); ++row) {
      include(by_kind_[cover_.kind_of(row)], row);
      include(alive_, row);
    }
  }

  RowBits survivors() && {
    std::vector<RowBits> needs = by_cell_;
    for (std::size_t kind = 0; kind < by_kind_.size(); ++kind) {
      if (cover_.kinds[kind].min > 0) needs.push_back(by_kind_[kind]);
    }
    std::sort(needs.begin(), needs.end());
    needs.erase(std::unique(needs.begin(), needs.end()), needs.end());
    for (RowBits before; before != alive_;) {
      before = alive_;
      for (const RowBits& need : needs) keep_what_allows(need);
    }
    return std::move(alive_);
  }

 private:
  /// Every solution has a row of `need`, so a row that clashes with them all is in none.
  void keep_what_allows(const RowBits& need) {
    RowBits doomed = alive_;
    // The last first: that may be a hole, which clashes with little.
    for (std::size_t word = need.size(); word-- > 0;) {
      for (std::uint64_t rest = need[word] & alive_[word]; rest != 0; rest &= rest - 1) {
        const RowBits& clashing = clashes_of(word * 64 + std::countr_zero(rest));
        watch_.step(doomed.size());
        std::uint64_t any = 0;
        for (std::size_t i = 0; i < doomed.size(); ++i) any |= doomed[i] &= clashing[i] & ~need[i];
        if (any == 0) return;
      }
    }
    for (std::size_t i = 0; i < doomed.size(); ++i) alive_[i] &= ~doomed[i];
  }

  const RowBits& clashes_of(Row row) {
    RowBits& clashing = clashes_[row];
    if (!clashing.empty()) return clashing;
    const int kind = cover_.kind_of(row);
    clashing = cover_.kinds[kind].max == 1 ? by_kind_[kind] : RowBits(alive_.size());
    for (const CellIndex cell : cover_.cells_of(row)) {
      std::transform(clashing.begin(), clashing.end(), by_cell_[cell].begin(), clashing.begin(),
                     std::bit_or());
    }
    watch_.step(clashing.size() * cover_.cells_of(row).size());
    return clashing;
  }

  const Cover& cover_;
  Watch watch_;
  std::vector<RowBits> by_cell_;
  std::vector<RowBits> by_kind_;
  RowBits alive_;
  std::vector<RowBits> clashes_;  ///< By row; empty until it is needed.
};

}  // namespace

void drop_dead_rows(Layout& layout, const Control& control) {
  const Cover& whole = layout.cover;
  if (whole.rows() > max_reduced_rows) return;
  const RowBits alive = RowReaper(layout, control).survivors();

  Cover cover;
  cover.cells = cover.required_cells = whole.cells;
  cover.area = whole.area;
  cover.kinds = whole.kinds;
  cover.neighbours = whole.neighbours;
  cover.positions = whole.positions;
  std::vector<std::uint32_t> colouring_of_row;
  std::fill(layout.first_row.begin(), layout.first_row.end(), 0);
  for (Row row = 0; row < whole.rows(); ++row) {
    if (!includes(alive, row)) continue;
    cover.add_row(whole.kind_of(row), whole.cells_of(row));
    ++layout.first_row[whole.kind_of(row) + 1];
    if (row < layout.colouring_of_row.size()) {
      colouring_of_row.push_back(layout.colouring_of_row[row]);
    }
  }
  std::partial_sum(layout.first_row.begin(), layout.first_row.end(), layout.first_row.begin());
  layout.colouring_of_row = std::move(colouring_of_row);
  layout.cover = std::move(cover);
}

std::optional<Cover> without_holes(const Layout& layout) {
  const Cover& whole = layout.cover;
  const Row rows = layout.first_row[layout.hole_kind()];
  const bool has_holes = rows < whole.rows();
  if (whole.rows() > max_reduced_rows || (!has_holes && whole.cells < min_merged_cells) ||
      (has_holes && layout.as_stated.back().max != unlimited)) {
    return std::nullopt;
  }
  std::vector<bool> is_optional(whole.cells);
  for (Row row = rows; row < whole.rows(); ++row) is_optional[whole.cells_of(row)[0]] = true;

  // A cell is left out if a kept one says all that it does.
  const std::vector<RowBits> by_cell = rows_by_cell(whole, rows);
  std::vector<int> order(whole.cells);
  std::iota(order.begin(), order.end(), 0);
  std::stable_partition(order.begin(), order.end(), [&](int cell) { return !is_optional[cell]; });
  std::vector<int> kept;
  std::vector<int> number_of(whole.cells, -1);
  Cover cover;
  for (const int cell : order) {
    const auto says_all = [&](int other) {
      return is_optional[cell] ? is_subset(by_cell[cell], by_cell[other])
                               : by_cell[cell] == by_cell[other];
    };
    if (std::any_of(kept.begin(), kept.end(), says_all)) continue;
    number_of[cell] = cover.cells++;
    if (!is_optional[cell]) ++cover.required_cells;
    kept.push_back(cell);
  }

  cover.kinds = whole.kinds;
  cover.kinds.back() = {0, 0, 1};
  cover.area = whole.area;
  // With no slack to share out, the tree need not keep count of it.
  const auto is_fixed = [](const Supply& supply) { return supply.min == supply.max; };
  if (std::all_of(cover.kinds.begin(), cover.kinds.end(), is_fixed)) {
    cover.area -= static_cast<int>(cover.slack());
  }
  std::vector<CellIndex> cells;
  for (Row row = 0; row < rows; ++row) {
    cells.clear();
    for (const CellIndex cell : whole.cells_of(row)) {
      if (number_of[cell] >= 0) cells.push_back(number_of[cell]);
    }
    std::sort(cells.begin(), cells.end());
    if (cells.empty() || cells.front() >= cover.required_cells) return std::nullopt;
    cover.add_row(whole.kind_of(row), cells);
  }
  return cover;
}

}  // namespace tessera::pack
