#include "pack/model/layout.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "pack/model/limits.hpp"
#include "pack/model/scan_order.hpp"
#include "pack/model/validate.hpp"
#include "pack/model/watch.hpp"
#include "tessera/error.hpp"

namespace tessera::pack {
namespace {

using geometry::Lattice;
using geometry::Region;

/// The ways in which colours lie on an orientation, each with its place in `Layout::colourings`.
using Colourings = std::map<std::vector<int>, std::uint32_t>;
/// By an orientation's cells in scan order, slid so that the first is at home.
using Orientations = std::map<std::vector<Cell>, Colourings, ScanOrder>;

Orientations orientations_of(const Piece& piece, const Lattice& lattice, bool solid,
                             const ScanOrder& order, Watch& watch) {
  Orientations found(order);
  const bool turns_in_space = solid || lattice.is_solid(piece.cells);
  for (const geometry::Motion& motion : lattice.motions(piece.turn, turns_in_space)) {
    watch.step(10 * piece.cells.size());
    const std::vector<Cell> images = lattice.moved(piece.cells, motion);
    if (images.empty()) continue;
    std::map<Cell, int, ScanOrder> moved(order);
    for (std::size_t i = 0; i < piece.cells.size(); ++i) {
      moved[images[i]] = piece.colours.empty() ? 0 : piece.colours[i];
    }
    const Cell slide = lattice.way_home({&moved.begin()->first, 1});
    std::vector<Cell> offsets;
    std::vector<int> colours;
    for (const auto& [cell, colour] : moved) {
      offsets.push_back(geometry::plus(cell, slide));
      colours.push_back(colour);
    }
    found[offsets].emplace(colours, 0);
  }
  return found;
}

/// Works out where pieces can lie among some cells of a puzzle's board.
class Placer {
 public:
  Placer(const Puzzle& puzzle, const Region& board, const Region& open)
      : lattice_(geometry::lattice_of(puzzle.grid)),
        open_(open),
        pairs_(puzzle.colour_pairs.begin(), puzzle.colour_pairs.end()) {
    for (const Cell cell : open.cells()) colours_.push_back(puzzle.board[board.find(cell)].colour);
  }

  /// Calls `take(cells, colouring)` for each placement, in ascending order.
  template <class Take>
  void each_placement(const Orientations& orientations, Colours colours, Watch& watch,
                      Take take) const {
    std::vector<CellIndex> cells;
    for (const Cell first : open_.cells()) {
      const Cell home = lattice_.home(first);
      const Cell slide = geometry::minus(first, home);
      for (const auto& [offsets, colourings] : orientations) {
        if (offsets.front() != home) continue;
        watch.step(offsets.size() * colourings.size());
        if (!fits(slide, offsets, cells)) continue;
        for (const auto& [on_cells, colouring] : colourings) {
          if (!colours_allow(on_cells, cells)) continue;
          take(cells, colouring);
          if (colours == Colours::only_restrict) break;
        }
      }
    }
  }

 private:
  bool fits(Cell slide, const std::vector<Cell>& offsets, std::vector<CellIndex>& cells) const {
    if (open_.find(geometry::plus(slide, offsets.back())) == Region::outside) return false;
    cells.resize(offsets.size());
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      const int cell = open_.find(geometry::plus(slide, offsets[i]));
      if (cell == Region::outside) return false;
      cells[i] = static_cast<CellIndex>(cell);
    }
    return true;
  }

  [[nodiscard]] bool colours_allow(const std::vector<int>& colours,
                                   const std::vector<CellIndex>& cells) const {
    const auto may_meet = [this](int colour, CellIndex cell) {
      return colour == 0 || colours_[cell] == 0 || pairs_.contains({colour, colours_[cell]});
    };
    return std::equal(colours.begin(), colours.end(), cells.begin(), may_meet);
  }

  const Lattice& lattice_;
  const Region& open_;
  std::set<std::pair<int, int>> pairs_;
  std::vector<int> colours_;
};

class LayoutBuilder {
 public:
  LayoutBuilder(const Puzzle& puzzle, Colours colours, const Control& control)
      : puzzle_(puzzle),
        colours_(has_coloured_piece(puzzle) ? colours : Colours::only_restrict),
        watch_(control),
        board_(region_of(puzzle.board)),
        order_(geometry::extent(board_.cells())),
        taken_(puzzle.board.size()) {
    layout_.grid = puzzle.grid;
    const Lattice& lattice = layout_.lattice();
    layout_.solid = lattice.is_solid(board_.cells());
    for (const Piece& piece : puzzle.pieces) {
      orientations_.push_back(orientations_of(piece, lattice, layout_.solid, order_, watch_));
      if (colours_ == Colours::tell_apart) number_colourings(orientations_.back());
      layout_.as_stated.push_back(
          {piece.min_count, piece.max_count, static_cast<int>(piece.cells.size())});
    }
    layout_.as_stated.push_back({0, puzzle.max_holes.value_or(unlimited), 1});
  }

  Layout build() && {
    leave_cells();
    for (const Placement& pin : puzzle_.pinned) place(pin);
    number_open_cells();
    list_neighbours();
    add_rows();
    layout_.areas_agree = layout_.cover.narrow_supplies();
    return std::move(layout_);
  }

 private:
  static Region region_of(const std::vector<BoardCell>& board) {
    std::vector<Cell> cells(board.size());
    std::transform(board.begin(), board.end(), cells.begin(), std::mem_fn(&BoardCell::at));
    return Region(std::move(cells));
  }

  void number_colourings(Orientations& orientations) {
    for (auto& [offsets, colourings] : orientations) {
      for (auto& [on_cells, number] : colourings) {
        number = static_cast<std::uint32_t>(layout_.colourings.size());
        layout_.colourings.push_back(on_cells);
      }
    }
  }

  void leave_cells() {
    for (const Cell cell : puzzle_.left_empty) {
      if (board_.find(cell) == Region::outside) {
        throw InputError(describe(cell) + " is to be left empty but is not on the board");
      }
      taken_[board_.find(cell)] = true;
    }
    for (int cell = 0; cell < board_.size(); ++cell) {
      if (!taken_[cell]) layout_.board.push_back(puzzle_.board[cell]);
    }
  }

  void place(Placement pin) {
    const std::string name = describe(puzzle_.pieces, pin.piece);
    for (const Cell cell : pin.cells) {
      const int number = board_.find(cell);
      if (number == Region::outside || taken_[number]) {
        throw InputError(
            fmt::format("{} is pinned on {}, which is not free", name, describe(cell)));
      }
      taken_[number] = true;
    }
    Supply& supply = layout_.as_stated[pin.piece];
    bool fits = false;
    const Region under(pin.cells);
    const auto note = [&](const auto& cells, auto) { fits = cells.size() == pin.cells.size(); };
    Placer(puzzle_, board_, under).each_placement(orientations_[pin.piece], colours_, watch_, note);
    if (!fits) {
      throw InputError(fmt::format("{} cannot lie as pinned at {}", name, describe(pin.cells[0])));
    }
    if (supply.max == 0) throw InputError(name + " is pinned more often than its count allows");
    supply.min = std::max(0, supply.min - 1);
    if (supply.max != unlimited) --supply.max;
    std::sort(pin.cells.begin(), pin.cells.end());
    layout_.pinned.push_back(std::move(pin));
  }

  void number_open_cells() {
    std::vector<Cell> cells;
    for (int cell = 0; cell < board_.size(); ++cell) {
      if (!taken_[cell]) cells.push_back(board_.cells()[cell]);
    }
    std::sort(cells.begin(), cells.end(), order_);
    layout_.open = Region(std::move(cells));
    layout_.cover.cells = layout_.cover.required_cells = layout_.cover.area = layout_.open.size();
    layout_.cover.kinds = layout_.as_stated;
    layout_.cover.positions = layout_.open.cells();
  }

  void list_neighbours() {
    for (int cell = 0; cell < layout_.open.size(); ++cell) {
      for (const Cell beside : layout_.lattice().neighbours(layout_.open.cells()[cell])) {
        const int next = layout_.open.find(beside);
        if (next > cell) layout_.cover.neighbours.emplace_back(cell, next);
      }
    }
  }

  /// Calls `take(kind, cells, colouring)` for each row of the cover, in order.
  template <class Take>
  void each_row(Take take) {
    const Placer placer(puzzle_, board_, layout_.open);
    const int hole = layout_.hole_kind();
    for (int kind = 0; kind < hole; ++kind) {
      if (layout_.as_stated[kind].max == 0) continue;
      placer.each_placement(
          orientations_[kind], colours_, watch_,
          [&](const auto& cells, auto colouring) { take(kind, cells, colouring); });
    }
    for (int number = 0; number < layout_.open.size(); ++number) {
      const auto cell = static_cast<CellIndex>(number);
      if (puzzle_.board[board_.find(layout_.open.cells()[cell])].optional)
        take(hole, {&cell, 1}, 0);
    }
  }

  void add_rows() {
    std::size_t rows = 0;
    std::size_t cells = 0;
    layout_.first_row.assign(layout_.as_stated.size() + 1, 0);
    each_row([&](int kind, std::span<const CellIndex> row, std::uint32_t) {
      ++layout_.first_row[kind + 1];
      cells += row.size();
      if (++rows > max_placements || cells > max_placement_cells) {
        throw InputError(fmt::format(
            "the pieces have too many placements; the limit is {}, covering {} cells in all",
            max_placements, max_placement_cells));
      }
    });
    std::partial_sum(layout_.first_row.begin(), layout_.first_row.end(), layout_.first_row.begin());
    layout_.cover.reserve(rows, cells);
    each_row([&](int kind, std::span<const CellIndex> row, std::uint32_t colouring) {
      layout_.cover.add_row(kind, row);
      if (colours_ == Colours::tell_apart && kind != layout_.hole_kind()) {
        layout_.colouring_of_row.push_back(colouring);
      }
    });
  }

  const Puzzle& puzzle_;
  Colours colours_;
  Watch watch_;
  Region board_;
  ScanOrder order_;
  std::vector<bool> taken_;
  std::vector<Orientations> orientations_;
  Layout layout_;
};

}  // namespace

Layout lay_out(const Puzzle& puzzle, const Control& control, Colours colours) {
  validate(puzzle);
  return LayoutBuilder(puzzle, colours, control).build();
}

bool has_coloured_piece(const Puzzle& puzzle) {
  return std::any_of(puzzle.pieces.begin(), puzzle.pieces.end(),
                     [](const Piece& piece) { return !piece.colours.empty(); });
}

Solution solution_of(const Layout& layout, std::span<const Row> rows) {
  Solution solution = layout.pinned;
  solution.reserve(solution.size() + rows.size());
  for (const Row row : rows) {
    if (layout.cover.kind_of(row) == layout.hole_kind()) continue;
    Placement& placement = solution.emplace_back();
    placement.piece = layout.cover.kind_of(row);
    placement.cells.reserve(layout.cover.cells_of(row).size());
    for (const CellIndex cell : layout.cover.cells_of(row)) {
      placement.cells.push_back(layout.open.cells()[cell]);
    }
    std::sort(placement.cells.begin(), placement.cells.end());
  }
  std::sort(solution.begin(), solution.end(),
            [](const Placement& a, const Placement& b) { return a.cells[0] < b.cells[0]; });
  return solution;
}

}  // namespace tessera::pack
