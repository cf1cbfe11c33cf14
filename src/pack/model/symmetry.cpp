#include "pack/model/symmetry.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <optional>
#include <utility>

#include "pack/model/watch.hpp"

namespace tessera::pack {
namespace {

using Cells = std::vector<CellIndex>;

bool contains(const Group& group, const Mapping& mapping) {
  return std::find(group.begin(), group.end(), mapping) != group.end();
}

Mapping compose(const Mapping& first, const Mapping& second) {
  Mapping both = first;
  for (CellIndex& cell : both.cell) cell = second.cell[cell];
  for (int& kind : both.kind) kind = second.kind[kind];
  return both;
}

void move_cells(const Mapping& mapping, std::span<const CellIndex> cells, Cells& moved) {
  moved.resize(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) moved[i] = mapping.cell[cells[i]];
  std::sort(moved.begin(), moved.end());
}

/// The colours of `row` on `moved`, the cells that the mapping takes it to.
std::vector<int> move_colours(const Layout& layout, const Mapping& mapping, Row row,
                              const Cells& moved) {
  const std::vector<int>& colours = layout.colourings[layout.colouring_of_row[row]];
  std::vector<int> there(colours.size());
  for (std::size_t i = 0; i < colours.size(); ++i) {
    const CellIndex cell = mapping.cell[layout.cover.cells_of(row)[i]];
    there[std::lower_bound(moved.begin(), moved.end(), cell) - moved.begin()] = colours[i];
  }
  return there;
}

/// The row of `kind` that the mapping takes `row` to. `moved` is scratch space.
std::optional<Row> find_image(const Layout& layout, const Mapping& mapping, Row row, int kind,
                              Cells& moved) {
  move_cells(mapping, layout.cover.cells_of(row), moved);
  const bool coloured = row < layout.colouring_of_row.size();
  std::vector<int> colours;
  if (coloured) colours = move_colours(layout, mapping, row, moved);
  for (Row low = layout.first_row[kind], high = layout.first_row[kind + 1]; low < high;) {
    const Row middle = std::midpoint(low, high);
    const std::span<const CellIndex> there = layout.cover.cells_of(middle);
    assert(there.size() == moved.size());
    const auto [ours, theirs] = std::mismatch(moved.begin(), moved.end(), there.begin());
    const auto their_colours = [&]() -> const std::vector<int>& {
      return layout.colourings[layout.colouring_of_row[middle]];
    };
    if (ours == moved.end() && (!coloured || colours == their_colours())) return middle;
    if (ours == moved.end() ? colours < their_colours() : *ours < *theirs) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return std::nullopt;
}

class SymmetryFinder {
 public:
  SymmetryFinder(const Layout& layout, const Control& control)
      : layout_(layout), watch_(control), pins_(layout.as_stated.size()) {
    std::vector<Cell> cells = layout.open.cells();
    for (const Placement& pin : layout.pinned) {
      Cells& numbers = pins_[pin.piece].emplace_back(pin.cells.size());
      std::iota(numbers.begin(), numbers.end(), cells.size());
      cells.insert(cells.end(), pin.cells.begin(), pin.cells.end());
    }
    board_ = geometry::Region(std::move(cells));
    looks_.resize(layout.board.size());
    for (const BoardCell& cell : layout.board) {
      looks_[board_.find(cell.at)] = {cell.colour, cell.optional};
    }
  }

  /// Mappings here take in the pinned cells too, which are numbered after the open ones.
  [[nodiscard]] Group find(Symmetry sort) {
    Group group = {identity()};
    Group generators;
    Group refused;
    const geometry::Lattice& lattice = layout_.lattice();
    for (const geometry::Motion& motion : lattice.all_motions(layout_.solid)) {
      if (sort == Symmetry::none || (sort == Symmetry::rotations && motion.mirrors())) continue;
      const std::vector<int> images = board_.permutation(lattice, motion);
      Mapping mapping{{images.begin(), images.end()}, {}};
      const auto moves_alike = [&](const Mapping& known) { return known.cell == mapping.cell; };
      if (images.empty() || std::any_of(group.begin(), group.end(), moves_alike)) continue;
      if (in_coset(mapping, refused, group)) continue;
      if (keeps_looks(mapping) && match_kinds(mapping)) {
        generators.push_back(mapping);
        close(group, generators);
      } else {
        refused.push_back(std::move(mapping));
      }
    }
    return group;
  }

 private:
  /// Whether `mapping` moves the cells as one of `firsts` followed by one of `group` does.
  static bool in_coset(const Mapping& mapping, const Group& firsts, const Group& group) {
    for (const Mapping& first : firsts) {
      for (const Mapping& second : group) {
        const auto agree = [&](CellIndex to, CellIndex via) { return to == second.cell[via]; };
        if (std::equal(mapping.cell.begin(), mapping.cell.end(), first.cell.begin(), agree))
          return true;
      }
    }
    return false;
  }

  static void close(Group& group, const Group& generators) {
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (const Mapping& generator : generators) {
        Mapping product = compose(group[i], generator);
        if (!contains(group, product)) group.push_back(std::move(product));
      }
    }
  }

  [[nodiscard]] Mapping identity() const {
    Mapping mapping{Cells(board_.size()), std::vector<int>(pins_.size())};
    std::iota(mapping.cell.begin(), mapping.cell.end(), 0);
    std::iota(mapping.kind.begin(), mapping.kind.end(), 0);
    return mapping;
  }

  [[nodiscard]] bool keeps_looks(const Mapping& mapping) const {
    for (int cell = 0; cell < board_.size(); ++cell) {
      if (looks_[cell] != looks_[mapping.cell[cell]]) return false;
    }
    return true;
  }

  /// Kinds that are alike in every way are matched in order, so that mappings compose.
  bool match_kinds(Mapping& mapping) {
    std::vector<int> unmatched(layout_.hole_kind());
    std::iota(unmatched.begin(), unmatched.end(), 0);
    for (int kind = 0; kind < layout_.hole_kind(); ++kind) {
      const auto match = std::find_if(unmatched.begin(), unmatched.end(), [&](int other) {
        return takes_pins(mapping, kind, other) && takes_rows(mapping, kind, other);
      });
      if (match == unmatched.end()) return false;
      mapping.kind.push_back(*match);
      unmatched.erase(match);
    }
    mapping.kind.push_back(layout_.hole_kind());
    return true;
  }

  [[nodiscard]] bool takes_pins(const Mapping& mapping, int kind, int other) const {
    if (pins_[kind].size() != pins_[other].size()) return false;
    Cells moved;
    return std::all_of(pins_[kind].begin(), pins_[kind].end(), [&](const Cells& pin) {
      move_cells(mapping, pin, moved);
      return std::binary_search(pins_[other].begin(), pins_[other].end(), moved);
    });
  }

  [[nodiscard]] bool takes_rows(const Mapping& mapping, int kind, int other) {
    const std::vector<Row>& first = layout_.first_row;
    if (layout_.as_stated[kind] != layout_.as_stated[other] ||
        layout_.rows_of_kind(kind) != layout_.rows_of_kind(other)) {
      return false;
    }
    Cells moved;
    for (Row row = first[kind]; row < first[kind + 1]; ++row) {
      if (!find_image(layout_, mapping, row, other, moved)) return false;
      watch_.step(moved.size());
    }
    return true;
  }

  const Layout& layout_;
  Watch watch_;
  geometry::Region board_;
  std::vector<std::pair<int, bool>> looks_;
  std::vector<std::vector<Cells>> pins_;  ///< By kind.
};

/// The cycles of a permutation, numbered in order of their least members.
struct Cycles {
  std::vector<int> number_of;
  std::vector<int> length;

  template <class Index>
  explicit Cycles(const std::vector<Index>& next) : number_of(next.size(), -1) {
    for (int first = 0; first < std::ssize(next); ++first) {
      if (number_of[first] >= 0) continue;
      length.push_back(0);
      for (int at = first; number_of[at] < 0; at = next[at]) {
        number_of[at] = static_cast<int>(length.size()) - 1;
        ++length.back();
      }
    }
  }
};

/// How many rows the mapping takes `row` through; 0 unless `row` is the least of them.
int orbit_led_by(const Layout& layout, const Mapping& mapping, Row row) {
  int length = 1;
  for (Row next = image(layout, mapping, row); next != row; next = image(layout, mapping, next)) {
    if (next < row) return 0;
    ++length;
  }
  return length;
}

/// A solution that the mapping leaves unchanged is made of whole orbits of rows. So cycles of
/// cells become cells, cycles of kinds become kinds, and orbits that do not overlap become rows.
std::optional<Cover> fold(const Layout& layout, const Mapping& mapping, Watch& watch) {
  const Cover& whole = layout.cover;
  const Cycles cells(mapping.cell);
  const Cycles kinds(mapping.kind);
  Cover folded;
  folded.cells = folded.required_cells = static_cast<int>(cells.length.size());
  folded.area = whole.area;
  Cells covered;
  for (int kind = 0; kind < std::ssize(whole.kinds); ++kind) {
    const int cycle = kinds.number_of[kind];
    if (cycle < std::ssize(folded.kinds)) continue;
    Supply supply = whole.kinds[kind];
    supply.size *= kinds.length[cycle];
    folded.kinds.push_back(supply);
    const Row rows_before = folded.rows();
    for (Row row = layout.first_row[kind]; row < layout.first_row[kind + 1]; ++row) {
      watch.step(whole.cells_of(row).size());
      covered.clear();
      int area = 0;
      for (const CellIndex cell : whole.cells_of(row)) {
        const auto number = static_cast<CellIndex>(cells.number_of[cell]);
        const auto place = std::lower_bound(covered.begin(), covered.end(), number);
        if (place != covered.end() && *place == number) continue;
        covered.insert(place, number);
        area += cells.length[number];
      }
      if (area > supply.max * supply.size) continue;
      const int copies = orbit_led_by(layout, mapping, row) / kinds.length[cycle];
      if (copies * supply.size == area) folded.add_row(cycle, covered, copies);
    }
    if (supply.min > 0 && folded.rows() == rows_before) return std::nullopt;
  }
  if (!folded.narrow_supplies()) return std::nullopt;
  return folded;
}

}  // namespace

Group symmetries(const Layout& layout, Symmetry sort, const Control& control) {
  Group group;
  for (Mapping& mapping : SymmetryFinder(layout, control).find(sort)) {
    mapping.cell.resize(layout.open.size());
    if (!contains(group, mapping)) group.push_back(std::move(mapping));
  }
  return group;
}

Row image(const Layout& layout, const Mapping& mapping, Row row) {
  Cells moved;
  return find_image(layout, mapping, row, mapping.kind[layout.cover.kind_of(row)], moved).value();
}

std::vector<FixedSolutions> burnside_terms(const Layout& layout, const Group& group,
                                           const Control& control) {
  Watch watch(control);
  std::vector<FixedSolutions> terms;
  std::vector<bool> counted(group.size());
  for (std::size_t i = 1; i < group.size(); ++i) {
    if (counted[i]) continue;
    int conjugates = 0;
    for (std::size_t j = i; j < group.size(); ++j) {
      watch.step(group.size() * layout.open.size());
      const auto relates = [&](const Mapping& by) {
        return compose(by, group[i]) == compose(group[j], by);
      };
      if (counted[j] || std::none_of(group.begin(), group.end(), relates)) continue;
      counted[j] = true;
      ++conjugates;
    }
    if (std::optional<Cover> cover = fold(layout, group[i], watch)) {
      terms.push_back({std::move(*cover), conjugates});
    }
  }
  return terms;
}

}  // namespace tessera::pack
