#include "render/making/order.hpp"

#include <fmt/format.h>

#include "formats/pack/limits.hpp"
#include "formats/pack/notation.hpp"
#include "formats/text/lines.hpp"
#include "render/packing/colours.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

void check_length(std::string_view name, double length, double least, double most) {
  if (length >= least && length <= most + negligible) return;
  throw InputError(
      fmt::format("{} must be from {:.4g} to {:.4g} mm, not {:.4g}", name, least, most, length));
}

/// The most that can be taken off a cell's faces with no edge of a piece turning inside out.
double most_to_take_off(const Order& order) {
  double nearest_face = 0.25;  // A ball has none, and keeps its necks.
  for (const Order::Item& item : order.items) {
    for (const Cell cell : item.cells) {
      for (const auto& [corners, normal] : order.tiling.shape(cell).faces) {
        nearest_face = std::min(nearest_face, dot(corners[0], normal));
      }
    }
  }
  const Making& making = order.making;
  return std::min(making.cell * nearest_face / 2, making.thickness.value_or(making.cell) / 3);
}

void check_lengths(const Order& order) {
  const Making& making = order.making;
  check_length("the cell", making.cell, 1, 1000);
  if (making.thickness) check_length("the thickness", *making.thickness, 0.2, 1000);
  const double most = most_to_take_off(order);
  check_length("for cells of this size, the clearance", order.clearance, 0, most);
  check_length("for these cells and this clearance, the bevel", making.bevel, 0,
               most - order.clearance);
  if (making.bevel > 0 && making.bevel < 0.05) throw InputError("a bevel must be 0.05 mm or more");
  check_length("for cells of this size, the kerf", making.kerf, 0, 2 * most);
  if (making.plate_width == 0 && making.plate_depth == 0) return;
  check_length("the plate's width", making.plate_width, 1, 100'000);
  check_length("the plate's depth", making.plate_depth, 1, 100'000);
}

void check_amounts(const Order& order) {
  std::uint64_t pieces = 0;
  std::uint64_t cells = 0;
  for (const Order::Item& item : order.items) {
    pieces += item.copies;
    cells += std::uint64_t{item.cells.size()} * item.copies;
  }
  const auto check = [](std::uint64_t amount, std::string_view what, std::size_t most) {
    if (amount <= most) return;
    throw InputError(
        fmt::format("there are {} {} to make, and the limit is {}; make one piece at a time",
                    amount, what, most));
  };
  check(pieces, "pieces", max_made_pieces);
  if (order.tiling.has_balls()) check(cells, "balls", max_made_balls);
  check(cells, "cells", max_made_cells);
}

/// As many as a solution could use; one at least, unless the puzzle wants none.
int copies_to_make(const Piece& piece, std::size_t board_cells) {
  const int room = std::max<int>(1, board_cells / piece.cells.size());
  return std::max(piece.min_count, std::min(piece.max_count, room));
}

std::vector<Order::Item> items_of(const Order& order) {
  const Puzzle& puzzle = order.puzzle;
  const std::string& only = order.making.piece;
  std::vector<Order::Item> items;
  if (const std::optional<Solution>& solution = order.making.assembled) {
    const formats::Chart chart = formats::Notation(puzzle).lay_out(*solution);
    const std::vector<Colour> colours = piece_colours(chart);
    for (std::size_t i = 0; i < solution->size(); ++i) {
      const Placement& placement = (*solution)[i];
      if (placement.cells.empty()) throw InputError("a placement has no cells");
      if (only.empty() || only == puzzle.pieces[placement.piece].name) {
        items.push_back({chart.names[i], colours[i], placement.cells});
      }
    }
  } else {
    for (int i = 0; i < std::ssize(puzzle.pieces); ++i) {
      const Piece& piece = puzzle.pieces[i];
      if (piece.cells.empty()) throw InputError("a piece has no cells");
      check_shape(piece.cells);
      const int copies = only.empty() ? copies_to_make(piece, order.board.size()) : 1;
      if (copies > 0 && (only.empty() || only == piece.name)) {
        items.push_back(
            {piece.name, own_colour(i, piece.paint), order.tiling.flattest(piece), copies});
      }
    }
  }
  if (!only.empty() && !items.empty()) items.resize(1);
  return items;
}

[[noreturn]] void refuse_empty_order(const Order& order) {
  const std::string& only = order.making.piece;
  if (only.empty()) throw InputError("there is no piece to make");
  std::vector<std::string> names;
  for (const Piece& piece : order.puzzle.pieces) {
    if (piece.name == only) throw InputError("the solution has no " + formats::in_quotes(only));
    names.push_back(formats::as_word(piece.name));
  }
  throw InputError(fmt::format("there is no piece {}; the pieces are {}", formats::in_quotes(only),
                               fmt::join(names, ", ")));
}

/// Whether cells hang together if shared edges and corners count.
bool hang_by_corners(const Tiling& tiling, const std::vector<std::vector<Cell>>& parts) {
  Welder corners;
  std::vector<std::size_t> first_parts;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (const Cell cell : parts[part]) {
      for (const Vec corner : shifted(tiling.shape(cell).corners, tiling.centre(cell))) {
        const int number = corners.number_of(corner);
        first_parts.resize(corners.size(), part);
        if (first_parts[number] != part) return true;
      }
    }
  }
  return false;
}

}  // namespace

Order::Order(const Puzzle& of, const Making& how, double usual_clearance)
    : puzzle(of), making(how), tiling(of.grid), clearance(how.clearance.value_or(usual_clearance)) {
  for (const BoardCell& cell : puzzle.board) board.push_back(cell.at);
  check_shape(board);
  if (making.tray && board.empty()) throw InputError("the puzzle has no board to make a tray for");
  is_flat = board.empty() || !tiling.lattice().is_solid(board);
  items = items_of(*this);
  if (items.empty()) refuse_empty_order(*this);
  check_lengths(*this);
  check_amounts(*this);
  for (const Item& item : items) {
    const std::vector<std::vector<Cell>> parts = tiling.lattice().connected_parts(item.cells);
    if (parts.size() == 1) continue;
    warnings.push_back(fmt::format(
        "piece {} comes out in {} parts: {}", formats::as_word(item.name), parts.size(),
        hang_by_corners(tiling, parts) ? "some of its cells meet only at an edge or a corner"
                                       : "its cells do not touch"));
  }
}

Polygon tray_outline(const Order& order, const std::vector<Vec>& places) {
  const double wall = std::max(3.0, order.making.cell / 3);
  if (order.puzzle.grid != GridKind::square) return grown(hull_of(places), wall);
  Extent extent;
  extent.add_all(places);
  const auto [least, most] = extent;
  return grown({{least.x, least.y}, {most.x, least.y}, {most.x, most.y}, {least.x, most.y}}, wall);
}

}  // namespace tessera::render
