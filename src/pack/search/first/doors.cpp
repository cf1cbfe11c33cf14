#include "pack/search/first/doors.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "pack/proofs/effort.hpp"
#include "pack/proofs/refute.hpp"

namespace tessera::pack {
namespace {

constexpr int max_door_width = 2;
/// A question may cost so many passes over the rows: enough for areas and the first colourings.
constexpr std::uint64_t passes_per_question = 30;

class Doorkeeper {
 public:
  Doorkeeper(const Layout& layout, std::uint64_t effort, const Control& control)
      : layout_(layout),
        cover_(layout.cover),
        control_(control),
        effort_(effort, control),
        full_(cover_.cells) {
    for (int kind = 0; kind <= layout.hole_kind(); ++kind) {
      pass_ += std::uint64_t{layout.rows_of_kind(kind)} * cover_.kinds[kind].size;
    }
  }

  /// Sound whichever cells are taken for doors, since every solution has a row on each cell.
  bool has_impossible_door(int width) {
    for (int cell = 0; cell < cover_.cells && effort_.spend(100); ++cell) {
      if (!full_[cell] && width_at(cell) <= width && is_impossible(cell, width)) return true;
    }
    return false;
  }

 private:
  /// The middle one of the three straight runs of empty cells through a cell.
  [[nodiscard]] int width_at(int cell) const {
    std::array runs = {run_through(cell, {1, 0, 0}), run_through(cell, {0, 1, 0}),
                       run_through(cell, {0, 0, 1})};
    std::sort(runs.begin(), runs.end());
    return runs[1];
  }

  [[nodiscard]] int run_through(int cell, Cell axis) const {
    int run = 1;
    for (const Cell step : {axis, geometry::minus({}, axis)}) {
      for (Cell at = layout_.open.cells()[cell]; run <= max_door_width; ++run) {
        at = geometry::plus(at, step);
        const int next = layout_.open.find(at);
        if (next == geometry::Region::outside || full_[next]) break;
      }
    }
    return run;
  }

  bool is_impossible(int cell, int width) {
    if (!effort_.spend(pass_)) return false;
    for (Row row = 0; row < cover_.rows(); ++row) {
      const std::span<const CellIndex> cells = cover_.cells_of(row);
      if (!std::binary_search(cells.begin(), cells.end(), cell) || !can_place(row)) continue;
      if (!effort_.spend(passes_per_question * pass_) || !leads_nowhere(row, width)) return false;
    }
    return true;
  }

  [[nodiscard]] bool can_place(Row row) const {
    const std::span<const CellIndex> cells = cover_.cells_of(row);
    const auto is_alike = [&](Row other) { return cover_.kind_of(other) == cover_.kind_of(row); };
    return std::none_of(cells.begin(), cells.end(), [&](CellIndex cell) { return full_[cell]; }) &&
           std::count_if(placed_.begin(), placed_.end(), is_alike) <
               cover_.kinds[cover_.kind_of(row)].max;
  }

  bool leads_nowhere(Row row, int width) {
    placed_.push_back(row);
    flip(row);
    const bool refuted = is_refuted(layout_, passes_per_question * pass_, control_, placed_) ||
                         (width > 1 && has_impossible_door(width - 1));
    flip(row);
    assert(placed_.back() == row);
    placed_.pop_back();
    return refuted;
  }

  void flip(Row row) {
    for (const CellIndex cell : cover_.cells_of(row)) full_[cell].flip();
  }

  const Layout& layout_;
  const Cover& cover_;
  const Control& control_;
  Effort effort_;
  std::uint64_t pass_ = 1000;  ///< The effort of looking at every row.
  std::vector<bool> full_;
  std::vector<Row> placed_;
};

}  // namespace

bool is_refuted_at_doors(const Layout& layout, std::uint64_t effort, const Control& control) {
  Doorkeeper keeper(layout, effort, control);
  for (int width = 1; width <= max_door_width; ++width) {
    if (keeper.has_impossible_door(width)) return true;
  }
  return false;
}

}  // namespace tessera::pack
