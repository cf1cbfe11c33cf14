#include "render/packing/boxed.hpp"

#include "formats/pack/notation.hpp"
#include "render/packing/panel.hpp"
#include "render/shapes/tiling.hpp"

namespace tessera::render {
namespace {

constexpr const char* uncoloured_paint = "#e2e2e2";

/// The piece alone, in one layer if it may be turned so.
formats::Chart chart_of_loose(const Puzzle& puzzle, int index) {
  const Piece& piece = puzzle.pieces.at(index);
  const std::vector<Cell> cells =
      piece.turn == Turn::fixed ? piece.cells : Tiling(puzzle.grid).flattest(piece);
  formats::Chart chart = formats::empty_chart(cells, puzzle.grid);
  for (const Cell cell : cells) chart.owners[chart.index_of(cell)] = 0;
  chart.names = {piece.name};
  chart.identities = {index};
  chart.kinds = index + 1;
  chart.paints = {piece.paint};
  return chart;
}

View view_for(const formats::Chart& chart) {
  return chart.size.layer > 1 ? View::solid : View::layers;
}

/// Things side by side, in units.
struct LooseRow {
  std::size_t end = 0;
  Point size;
};

constexpr double loose_gap = 0.7;

std::vector<LooseRow> loose_rows(const std::vector<Point>& sizes, double width) {
  std::vector<LooseRow> rows;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (rows.empty() || rows.back().size.x + loose_gap + sizes[i].x > width) {
      rows.push_back({i, {-loose_gap, 0}});
    }
    const Point before = rows.back().size;
    rows.back() = {i + 1, {before.x + loose_gap + sizes[i].x, std::max(before.y, sizes[i].y)}};
  }
  return rows;
}

Point size_of_rows(const std::vector<LooseRow>& rows) {
  Point size{0, -loose_gap};
  for (const LooseRow& row : rows) {
    size = {std::max(size.x, row.size.x), size.y + loose_gap + row.size.y};
  }
  return size;
}

}  // namespace

void draw_board_in(const Box& box, const Puzzle& puzzle, const Solution& solution, const Look& look,
                   Drawing& drawing) {
  formats::Chart chart = formats::Notation(puzzle).lay_out(solution);
  if (!look.coloured) chart.paints.assign(chart.names.size(), uncoloured_paint);
  const View view = look.solid ? view_for(chart) : View::layers;
  const Point size = panel_size(chart, view);
  const double scale = std::min({look.largest_cell, box.width / size.x, box.height / size.y});
  const Point corner{box.corner.x + (box.width - scale * size.x) / 2,
                     box.corner.y + (box.height - scale * size.y) / 2};
  draw_panel(chart, corner, scale, drawing, view);
}

void draw_pieces_in(const Box& box, const Puzzle& puzzle, std::span<const int> pieces,
                    const Look& look, Drawing& drawing) {
  std::vector<formats::Chart> charts;
  std::vector<Point> sizes;
  for (const int piece : pieces) {
    formats::Chart& chart = charts.emplace_back(chart_of_loose(puzzle, piece));
    if (!look.coloured) chart.paints = {uncoloured_paint};
    sizes.push_back(panel_size(chart, view_for(chart)));
  }
  double scale = look.largest_cell;
  std::vector<LooseRow> rows;
  for (;; scale *= 0.95) {
    rows = loose_rows(sizes, box.width / scale);
    const Point size = size_of_rows(rows);
    if (scale < 0.01 || (scale * size.x <= box.width && scale * size.y <= box.height)) break;
  }
  double top = box.corner.y + (box.height - scale * size_of_rows(rows).y) / 2;
  std::size_t next = 0;
  for (const LooseRow& row : rows) {
    double left = box.corner.x + (box.width - scale * row.size.x) / 2;
    for (; next < row.end; ++next) {
      const Point corner{left, top + scale * (row.size.y - sizes[next].y) / 2};
      draw_panel(charts[next], corner, scale, drawing, view_for(charts[next]));
      left += scale * (sizes[next].x + loose_gap);
    }
    top += scale * (row.size.y + loose_gap);
  }
}

double height_of_pieces(double width, const Puzzle& puzzle, std::span<const int> pieces,
                        double cell) {
  std::vector<Point> sizes;
  for (const int piece : pieces) {
    const formats::Chart chart = chart_of_loose(puzzle, piece);
    sizes.push_back(panel_size(chart, view_for(chart)));
  }
  return cell * std::max(0.0, size_of_rows(loose_rows(sizes, width / cell)).y);
}

}  // namespace tessera::render
