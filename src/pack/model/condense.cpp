#include "pack/model/condense.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <boost/dynamic_bitset.hpp>

#include "pack/model/watch.hpp"

namespace tessera::pack {
namespace {

/// Cells times rows: 32 MB.
constexpr double max_condensed_bits = 1 << 28;

class Condenser {
 public:
  Condenser(const Cover& cover, const Control& control)
      : cover_(cover),
        watch_(control),
        rows_on_(cover.cells, RowSet(cover.rows())),
        leaders_(cover.cells) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    for (Row row = 0; row < cover.rows(); ++row) {
      for (const CellIndex cell : cover.cells_of(row)) rows_on_[cell].set(row);
    }
    live_.resize(cover.rows(), true);
  }

  /// Returns how many cells are left.
  int merge_cells() {
    int left = cover_.cells;
    for (int before = left + 1; left < before;) {
      before = left;
      for (int cell = 0; cell < cover_.cells; ++cell)
        left -= leaders_[cell] == cell ? absorb_into(cell) : 0;
    }
    return left;
  }

  [[nodiscard]] Cover condensed() const {
    std::vector<CellIndex> numbers;
    Cover small;
    small.cells = number_cells(numbers) + 1;
    small.required_cells = small.cells;
    small.area = cover_.area;
    small.kinds = cover_.kinds;
    small.kinds.push_back({0, 0, 1});
    std::set<std::pair<CellIndex, CellIndex>> neighbours;
    for (const auto& [low, high] : cover_.neighbours) {
      if (numbers[low] != numbers[high])
        neighbours.insert(std::minmax(numbers[low], numbers[high]));
    }
    small.neighbours.assign(neighbours.begin(), neighbours.end());
    std::vector<CellIndex> cells;
    for (Row row = 0; row < cover_.rows(); ++row) {
      cells.clear();
      for (const CellIndex cell : cover_.cells_of(row)) {
        if (leaders_[cell] == cell) cells.push_back(numbers[cell]);
      }
      if (!live_[row]) cells = {static_cast<CellIndex>(small.cells - 1)};
      std::sort(cells.begin(), cells.end());
      small.add_row(live_[row] ? cover_.kind_of(row) : static_cast<int>(cover_.kinds.size()),
                    cells);
    }
    return small;
  }

 private:
  using RowSet = boost::dynamic_bitset<std::uint64_t>;

  /// Returns how many cells became one with this.
  int absorb_into(int cell) {
    RowSet& own = rows_on_[cell] &= live_;
    if (own.none()) {
      // Stopping halfway would leave rows whose mirror images are dead.
      live_.reset();
      return 0;
    }
    int absorbed = 0;
    for (const CellIndex other : cover_.cells_of(static_cast<Row>(own.find_first()))) {
      if (other == cell || leaders_[other] != other) continue;
      watch_.step(own.num_blocks());
      if (!own.is_subset_of(rows_on_[other])) continue;
      live_ -= rows_on_[other] -= own;
      leaders_[other] = cell;
      ++absorbed;
    }
    return absorbed;
  }

  /// Numbers the merged cells in the order of their first parts, and returns how many they are.
  int number_cells(std::vector<CellIndex>& numbers) const {
    std::vector<int> of_leader(cover_.cells, -1);
    int next = 0;
    for (int cell = 0; cell < cover_.cells; ++cell) {
      int leader = cell;
      while (leaders_[leader] != leader) leader = leaders_[leader];
      if (of_leader[leader] < 0) of_leader[leader] = next++;
      numbers.push_back(static_cast<CellIndex>(of_leader[leader]));
    }
    return next;
  }

  const Cover& cover_;
  Watch watch_;
  std::vector<RowSet> rows_on_;
  std::vector<int> leaders_;  ///< For each cell, one that it is merged with, or else itself.
  RowSet live_;
};

}  // namespace

void condense(Layout& layout, const Control& control) {
  Cover& cover = layout.cover;
  if (layout.grid == GridKind::square || 1.0 * cover.cells * cover.rows() > max_condensed_bits)
    return;
  Condenser condenser(cover, control);
  if (8 * condenser.merge_cells() < 7 * cover.cells) {
    cover.condensed = std::make_shared<const Cover>(condenser.condensed());
  }
}

}  // namespace tessera::pack
