#include "formats/pack/layout.hpp"

#include <algorithm>

#include "formats/pack/limits.hpp"
#include "formats/tetromino/square_text.hpp"
#include "geometry/shape.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

int characters_in(const std::string& text) {
  return static_cast<int>(
      std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string padded(const std::string& name, int width) {
  return std::string(std::max(0, width - characters_in(name)), ' ') + name;
}

}  // namespace

bool Layout::contains(Cell cell) const {
  const Cell at = geometry::minus(cell, origin);
  return at.row >= 0 && at.row < size.row && at.column >= 0 && at.column < size.column &&
         at.layer >= 0 && at.layer < size.layer;
}

std::size_t Layout::index_of(Cell cell) const {
  const Cell at = geometry::minus(cell, origin);
  return (at.layer * size.row + at.row) * size.column + at.column;
}

Cell Layout::cell_of(std::size_t index) const {
  const int at = static_cast<int>(index);
  return geometry::plus(
      origin, {at / size.column % size.row, at % size.column, at / size.column / size.row});
}

Layout empty_layout(std::span<const Cell> board) {
  std::vector<Cell> anchored(board.begin(), board.end());
  anchored.emplace_back();
  Layout layout;
  layout.origin = geometry::corner(anchored);
  layout.size = geometry::extent(anchored);
  if (1.0 * layout.size.row * layout.size.column * layout.size.layer > max_drawn_cells) {
    throw InputError("the box round the board has more than the limit of " +
                     std::to_string(max_drawn_cells) + " cells");
  }
  layout.owners.assign(layout.size.row * layout.size.column * layout.size.layer, Layout::outside);
  for (const Cell cell : board) layout.owners[layout.index_of(cell)] = Layout::empty;
  return layout;
}

Layout layout_of(const Square& square) {
  Layout layout;
  layout.size = {square.side, square.side, 1};
  for (const std::vector<int>& row : owners_of(square)) {
    layout.owners.insert(layout.owners.end(), row.begin(), row.end());
  }
  const int pieces = static_cast<int>(square.placements.size());
  for (int index = 0; index < pieces; ++index) {
    layout.names.push_back(piece_name(index, pieces));
    layout.identities.push_back(index);
  }
  layout.name_width = widest(layout.names);
  return layout;
}

int widest(std::span<const std::string> names) {
  int width = 1;
  for (const std::string& name : names) width = std::max(width, characters_in(name));
  return width;
}

std::string write_layout(const Layout& layout, const Decorate& decorate) {
  std::vector<std::string> cells;
  cells.reserve(layout.names.size());
  for (const std::string& name : layout.names) {
    const std::string text = padded(name, layout.name_width);
    cells.push_back(decorate ? decorate(static_cast<int>(cells.size()), text) : text);
  }
  const std::string dot = padded(".", layout.name_width);

  std::string text;
  auto owner = layout.owners.begin();
  for (int layer = 0; layer < layout.size.layer; ++layer) {
    if (layer > 0) text += '\n';
    for (int row = 0; row < layout.size.row; ++row) {
      for (int column = 0; column < layout.size.column; ++column, ++owner) {
        if (column > 0 && layout.name_width > 1) text += ' ';
        text += *owner < 0 ? dot : cells[*owner];
      }
      text += '\n';
    }
  }
  return text;
}

}  // namespace tessera::formats
