#include "pack/search/cell_openings.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <optional>
#include <utility>

#include "pack/model/watch.hpp"

namespace tessera::pack {
namespace {

using Cells = std::vector<CellIndex>;

/// Besides the corners, so many of the smallest orbits of cells are tried.
constexpr std::size_t small_orbits = 4;
constexpr int max_cells = 8;
/// Listing openings may take so many nodes for each that is allowed.
constexpr std::size_t nodes_per_opening = 8;

/// Lists the ways to cover some cells that come first among their images. A way is the row on each
/// of the cells in turn, and most that do not come first show it after a few rows.
class Coverer {
 public:
  Coverer(const Layout& layout, const Tree& tree, const Group& group, const Cells& cells,
          const Control& control)
      : tree_(tree),
        watch_(control),
        cells_(cells),
        rows_at_(cells.size()),
        on_(cells.size(), none) {
    list_rows();
    for (const Mapping& mapping : group) {
      Image& moved = images_.emplace_back(Image{std::vector<int>(cells.size()), {}});
      for (int i = 0; i < std::ssize(cells); ++i)
        moved.source[place_of(mapping.cell[cells[i]])] = i;
      for (const Row row : rows_) {
        watch_.step(layout.cover.cells_of(row).size());
        const Row there = image(layout, mapping, row);
        moved.row.push_back(std::lower_bound(rows_.begin(), rows_.end(), there) - rows_.begin());
      }
    }
  }

  /// Nullopt if there are more than `most`.
  std::optional<std::vector<Opening>> list(std::size_t most) && {
    most_ = most;
    nodes_left_ = most * nodes_per_opening;
    if (!cover_rest(tree_.root())) return std::nullopt;
    return std::move(openings_);
  }

 private:
  static constexpr int none = -1;

  /// What a mapping does, in places within `cells_` and `rows_`.
  struct Image {
    std::vector<int> source;  ///< For each cell, the one that goes to it.
    std::vector<int> row;
  };

  [[nodiscard]] int place_of(CellIndex cell) const {
    const auto found = std::find(cells_.begin(), cells_.end(), cell);
    return found == cells_.end() ? none : static_cast<int>(found - cells_.begin());
  }

  void list_rows() {
    for (Row row = 0; row < tree_.cover().rows(); ++row) {
      std::vector<int> places;
      for (const CellIndex cell : tree_.cover().cells_of(row)) {
        if (const int place = place_of(cell); place != none) places.push_back(place);
      }
      watch_.step(cells_.size() * tree_.cover().cells_of(row).size());
      if (places.empty()) continue;
      for (const int place : places) rows_at_[place].push_back(static_cast<int>(rows_.size()));
      rows_.push_back(row);
      places_of_.push_back(std::move(places));
    }
  }

  /// How many mappings leave the way as it is, as far as shows; 0 if one takes it to an earlier
  /// way.
  [[nodiscard]] int mappings_that_keep() const {
    int keeping = 0;
    for (const auto& [source, row] : images_) {
      std::size_t i = 0;
      const auto is_known = [&, &from = source] { return on_[i] != none && on_[from[i]] != none; };
      while (i < on_.size() && is_known() && row[on_[source[i]]] == on_[i]) ++i;
      if (i == on_.size() || !is_known()) {
        ++keeping;
      } else if (row[on_[source[i]]] < on_[i]) {
        return 0;
      }
    }
    return keeping;
  }

  /// Returns false once there are too many.
  bool cover_rest(const std::vector<Tree::Word>& state) {
    if (nodes_left_-- == 0) return false;
    watch_.step(images_.size());
    const int keeping = mappings_that_keep();
    if (keeping == 0) return true;
    const auto open = std::find(on_.begin(), on_.end(), none);
    if (open == on_.end()) {
      assert(images_.size() % keeping == 0);
      const int orbit = static_cast<int>(images_.size()) / keeping;
      openings_.push_back({placed_.front(), orbit, {placed_.begin() + 1, placed_.end()}});
      return openings_.size() <= most_;
    }
    std::vector<Tree::Word> next(state.size());
    for (const int row : rows_at_[open - on_.begin()]) {
      if (!tree_.fits(state.data(), rows_[row])) continue;
      tree_.place(state.data(), rows_[row], next.data());
      placed_.push_back(rows_[row]);
      for (const int place : places_of_[row]) on_[place] = row;
      if (!cover_rest(next)) return false;
      for (const int place : places_of_[row]) on_[place] = none;
      placed_.pop_back();
    }
    return true;
  }

  const Tree& tree_;
  Watch watch_;
  const Cells& cells_;
  std::vector<Row> rows_;                    ///< Those that cover any of the cells.
  std::vector<std::vector<int>> places_of_;  ///< By row.
  std::vector<std::vector<int>> rows_at_;    ///< By cell.
  std::vector<Image> images_;
  std::vector<int> on_;  ///< The row on each cell.
  std::vector<Row> placed_;
  std::vector<Opening> openings_;
  std::size_t most_ = 0;
  std::size_t nodes_left_ = 0;
};

/// The orbit of the cell with the fewest rows, a corner as a rule, and then the smallest orbits.
std::vector<Cells> promising_orbits(const Cover& cover, const Group& group) {
  std::vector<int> rows_on(cover.cells);
  for (Row row = 0; row < cover.rows(); ++row) {
    for (const CellIndex cell : cover.cells_of(row)) ++rows_on[cell];
  }
  std::vector<Cells> orbits;
  for (int cell = 0; cell < cover.cells; ++cell) {
    Cells orbit;
    for (const Mapping& mapping : group) orbit.push_back(mapping.cell[cell]);
    std::sort(orbit.begin(), orbit.end());
    orbit.erase(std::unique(orbit.begin(), orbit.end()), orbit.end());
    if (orbit.front() == cell) orbits.push_back(std::move(orbit));
  }
  std::stable_sort(orbits.begin(), orbits.end(), [&](const Cells& a, const Cells& b) {
    return rows_on[a.front()] < rows_on[b.front()];
  });
  std::stable_sort(orbits.begin() + 1, orbits.end(),
                   [](const Cells& a, const Cells& b) { return a.size() < b.size(); });
  orbits.resize(std::min(orbits.size(), 1 + small_orbits));
  return orbits;
}

/// Some cells, and the mappings that move them among themselves.
struct Part {
  Cells cells;
  Group group;
};

/// The `size` cells of an orbit, its first among them, that the most mappings keep together.
Part most_symmetric_part(const Cells& orbit, int size, const Group& group) {
  Cells best;
  std::ptrdiff_t most = 0;
  const auto parts = [](const Cells& cells) {
    return [&cells](const Mapping& mapping) {
      return std::any_of(cells.begin(), cells.end(), [&](CellIndex cell) {
        return !std::binary_search(cells.begin(), cells.end(), mapping.cell[cell]);
      });
    };
  };
  const std::size_t choices = std::min<std::size_t>(orbit.size(), max_cells);
  for (unsigned chosen = 1; chosen < 1U << choices; chosen += 2) {
    if (std::popcount(chosen) != size) continue;
    Cells cells;
    for (unsigned left = chosen; left != 0; left &= left - 1) {
      cells.push_back(orbit[std::countr_zero(left)]);
    }
    const auto keeping =
        std::ssize(group) - std::count_if(group.begin(), group.end(), parts(cells));
    if (keeping <= most) continue;
    most = keeping;
    best = std::move(cells);
  }
  Part part{std::move(best), group};
  std::erase_if(part.group, parts(part.cells));
  return part;
}

}  // namespace

std::vector<std::vector<Opening>> cell_openings(const Layout& layout, const Group& group,
                                                std::size_t max_openings, const Control& control) {
  const Tree tree(layout.cover);
  std::vector<std::vector<Opening>> lists;
  for (const Cells& orbit : promising_orbits(layout.cover, group)) {
    std::size_t broken = 1;
    for (int size = 1; size <= std::min<int>(std::ssize(orbit), max_cells); ++size) {
      const Part part = most_symmetric_part(orbit, size, group);
      if (part.group.size() <= broken) continue;
      broken = part.group.size();
      auto list = Coverer(layout, tree, part.group, part.cells, control).list(max_openings);
      if (!list) break;
      lists.push_back(std::move(*list));
    }
  }
  return lists;
}

}  // namespace tessera::pack
