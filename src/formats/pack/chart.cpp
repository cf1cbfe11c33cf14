#include "formats/pack/chart.hpp"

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

bool Chart::contains(Cell cell) const {
  const Cell at = geometry::minus(cell, origin);
  return at.row >= 0 && at.row < size.row && at.column >= 0 && at.column < size.column &&
         at.layer >= 0 && at.layer < size.layer;
}

std::size_t Chart::index_of(Cell cell) const {
  const Cell at = geometry::minus(cell, origin);
  return (at.layer * size.row + at.row) * size.column + at.column;
}

Cell Chart::cell_of(std::size_t index) const {
  const int at = static_cast<int>(index);
  return geometry::plus(
      origin, {at / size.column % size.row, at % size.column, at / size.column / size.row});
}

Chart empty_chart(std::span<const Cell> board) {
  std::vector<Cell> anchored(board.begin(), board.end());
  anchored.emplace_back();
  Chart chart;
  chart.origin = geometry::corner(anchored);
  chart.size = geometry::extent(anchored);
  if (1.0 * chart.size.row * chart.size.column * chart.size.layer > max_drawn_cells) {
    throw InputError("the box round the board has more than the limit of " +
                     std::to_string(max_drawn_cells) + " cells");
  }
  chart.owners.assign(chart.size.row * chart.size.column * chart.size.layer, Chart::outside);
  for (const Cell cell : board) chart.owners[chart.index_of(cell)] = Chart::empty;
  return chart;
}

Chart chart_of(const Square& square) {
  Chart chart;
  chart.size = {square.side, square.side, 1};
  for (const std::vector<int>& row : owners_of(square)) {
    chart.owners.insert(chart.owners.end(), row.begin(), row.end());
  }
  const int pieces = static_cast<int>(square.placements.size());
  for (int index = 0; index < pieces; ++index) {
    chart.names.push_back(piece_name(index, pieces));
    chart.identities.push_back(index);
  }
  chart.name_width = widest(chart.names);
  return chart;
}

int widest(std::span<const std::string> names) {
  int width = 1;
  for (const std::string& name : names) width = std::max(width, characters_in(name));
  return width;
}

std::string write_chart(const Chart& chart, const Decorate& decorate) {
  std::vector<std::string> cells;
  cells.reserve(chart.names.size());
  for (const std::string& name : chart.names) {
    const std::string text = padded(name, chart.name_width);
    cells.push_back(decorate ? decorate(static_cast<int>(cells.size()), text) : text);
  }
  const std::string dot = padded(".", chart.name_width);

  std::string text;
  auto owner = chart.owners.begin();
  for (int layer = 0; layer < chart.size.layer; ++layer) {
    if (layer > 0) text += '\n';
    for (int row = 0; row < chart.size.row; ++row) {
      for (int column = 0; column < chart.size.column; ++column, ++owner) {
        if (column > 0 && chart.name_width > 1) text += ' ';
        text += *owner < 0 ? dot : cells[*owner];
      }
      text += '\n';
    }
  }
  return text;
}

}  // namespace tessera::formats
