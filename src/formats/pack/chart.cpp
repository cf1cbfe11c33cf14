#include "formats/pack/chart.hpp"

#include <algorithm>
#include <limits>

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

/// The part of a row of the box that is written.
struct WrittenRow {
  Cell first;
  int cells = 0;
  int indent = 0;  ///< In half cells.
};

std::vector<WrittenRow> written_rows(const Chart& chart) {
  std::vector<WrittenRow> rows;
  for (int layer = chart.origin.layer; layer < chart.origin.layer + chart.size.layer; ++layer) {
    for (int row = chart.origin.row; row < chart.origin.row + chart.size.row; ++row) {
      auto [first, end] = chart.columns_of(row, layer);
      if (!has_indented_rows(chart.grid)) first = chart.origin.column;
      if (chart.grid == GridKind::square) end = first + chart.size.column;
      const int indent = 2 * first + (chart.grid == GridKind::hex ? row : 0);
      rows.push_back({{row, first, layer}, end - first, indent});
    }
    while (rows.back().cells == 0 && rows.back().first.row > chart.origin.row) rows.pop_back();
  }
  int least = std::numeric_limits<int>::max();
  for (const WrittenRow& row : rows) least = row.cells > 0 ? std::min(least, row.indent) : least;
  for (WrittenRow& row : rows) {
    row.indent = row.cells > 0 ? row.indent - least : 0;
    // A blank line would begin a layer.
    row.cells = std::max(row.cells, 1);
  }
  return rows;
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

std::pair<int, int> Chart::columns_of(int row, int layer) const {
  int first = origin.column;
  int end = origin.column + size.column;
  while (end > first && owner({row, end - 1, layer}) == outside) --end;
  while (first < end && owner({row, first, layer}) == outside) ++first;
  return {first, end};
}

Chart empty_chart(std::span<const Cell> board, GridKind grid) {
  std::vector<Cell> anchored(board.begin(), board.end());
  anchored.emplace_back();
  Chart chart;
  chart.grid = grid;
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
  // Rows of hexagons are half a cell apart, so a cell and its gap make an even width.
  const int width = chart.name_width;
  const int gap = chart.grid == GridKind::hex ? 2 - width % 2 : width > 1 ? 1 : 0;

  std::string text;
  for (const WrittenRow& row : written_rows(chart)) {
    if (!text.empty() && row.first.row == chart.origin.row) text += '\n';
    text.append(row.indent * (width + gap) / 2, ' ');
    const int* owners = &chart.owners[chart.index_of(row.first)];
    for (int i = 0; i < row.cells; ++i) {
      if (i > 0) text.append(gap, ' ');
      text += owners[i] < 0 ? dot : cells[owners[i]];
    }
    text += '\n';
  }
  return text;
}

}  // namespace tessera::formats
