#include "render/packing/layers.hpp"

#include "render/packing/colours.hpp"
#include "render/packing/panel.hpp"

namespace tessera::render {
namespace {

using formats::Chart;

// In units.
constexpr double layer_gap = 0.6;
constexpr double layer_caption_height = 1.2;
constexpr double flat_ball_radius = 0.44;
constexpr double piece_edge_width = 1.0 / 16;
constexpr double empty_edge_width = 1.0 / 40;

}  // namespace

double zoom_for(const Tiling& tiling, std::span<const Cell> cells) {
  double least_area = Extent::far;
  for (const Cell cell : cells)
    least_area = std::min(least_area, area_of(tiling.shape(cell).plan).z);
  return cells.empty() ? 1 : 1 / std::sqrt(least_area);
}

std::vector<Cell> board_of(const Chart& chart) {
  std::vector<Cell> cells;
  for (std::size_t index = 0; index < chart.owners.size(); ++index) {
    if (chart.owners[index] != Chart::outside) cells.push_back(chart.cell_of(index));
  }
  return cells;
}

Layers::Layers(const Chart& chart, double comfortable_width) : chart_(&chart), tiling_(chart.grid) {
  std::vector<Cell> framed;
  if (chart.grid == GridKind::square) {
    // Squares fill their box, as in text.
    for (int layer = 0; layer < chart.size.layer; ++layer) {
      framed.push_back(geometry::plus(chart.origin, {0, 0, layer}));
    }
    framed.push_back(geometry::plus(chart.origin, {chart.size.row - 1, chart.size.column - 1}));
  } else {
    framed = board_of(chart);
  }
  for (const Cell cell : framed) {
    plan_.add_all(tiling_.plan(cell));
    places_.emplace(cell.layer, static_cast<int>(places_.size()));
  }
  zoom_ = zoom_for(tiling_, framed);
  const double count = std::max<double>(1, places_.size());
  layer_width_ = zoom_ * plan_.size().x + layer_gap;
  layer_height_ = zoom_ * plan_.size().y + (count > 1 ? layer_caption_height : 0);

  const double for_landscape = std::sqrt(1.5 * count * layer_height_ / layer_width_);
  const double most_across = std::max({1.0, comfortable_width / layer_width_, for_landscape});
  const double rows = std::ceil(count / std::floor(most_across));
  across_ = static_cast<int>(std::ceil(count / rows));
  width_ = std::max(1.0, across_ * layer_width_ - layer_gap);
  height_ = std::max(1.0, rows * layer_height_);
}

void Layers::move_to(Point corner, double scale) {
  corner_ = corner;
  scale_ = scale;
}

void Layers::draw(Drawing& drawing) const {
  draw_board(drawing);
  draw_pieces(drawing);
  if (places_.size() > 1) draw_captions(drawing);
}

Mark Layers::filling(Cell cell, Colour colour) const {
  const double edge = empty_edge_width / 2;
  if (tiling_.has_balls()) {
    return Circle{middle_of(cell), scale_ * (flat_ball_radius - edge), colour};
  }
  return Area{{points_of(grown(tiling_.plan(cell), -edge / zoom_), cell.layer)}, colour};
}

Text Layers::writing(Cell cell, const std::string& words, bool bold, Colour colour) const {
  const double room = std::min(1.0, zoom_ * tiling_.shape(cell).room);
  return in_cell(words, middle_of(cell), scale_ * room, bold, colour);
}

void Layers::encircle(std::span<const Cell> cells, double width, Colour colour,
                      Drawing& drawing) const {
  if (tiling_.has_balls()) {
    for (const Cell cell : cells) {
      drawing.marks.emplace_back(
          Circle{middle_of(cell), scale_ * flat_ball_radius, {}, width, colour});
    }
    return;
  }
  for (const std::vector<Point>& corners : outlines(cells)) {
    drawing.marks.emplace_back(Line{corners, true, width, colour, Ends::round});
  }
}

std::vector<std::vector<Point>> Layers::outlines(std::span<const Cell> cells) const {
  std::vector<std::vector<Point>> all;
  for (const auto& [layer, slice] : layers_of(cells)) {
    for (const Polygon& outline : tiling_.outlines(slice)) all.push_back(points_of(outline, layer));
  }
  return all;
}

const Layers::Figure& Layers::figure_of(std::vector<Cell> cells, Cell from_home) const {
  for (Cell& cell : cells) cell = geometry::minus(cell, from_home);
  const auto [known, is_new] = figures_.try_emplace(cells);
  Figure& figure = known->second;
  if (!is_new) return figure;
  figure.outlines = tiling_.outlines(cells);
  for (const std::vector<Cell>& part : tiling_.lattice().connected_parts(cells)) {
    figure.middles.push_back(tiling_.middle_of(part));
  }
  return figure;
}

Point Layers::point_of(Vec at, int layer) const {
  const int place = places_.at(layer);
  const int below = place / across_;
  const Vec inside = zoom_ * (at - plan_.least);
  return {corner_.x + scale_ * (place % across_ * layer_width_ + inside.x),
          corner_.y + scale_ * (below * layer_height_ + inside.y)};
}

std::vector<Point> Layers::points_of(const Polygon& polygon, int layer) const {
  std::vector<Point> points;
  points.reserve(polygon.size());
  for (const Vec at : polygon) points.push_back(point_of(at, layer));
  return points;
}

Point Layers::middle_of(Cell cell) const {
  return point_of(tiling_.centre(cell) + mean_of(tiling_.shape(cell).plan), cell.layer);
}

void Layers::draw_board(Drawing& drawing) const {
  const double edge = scale_ * empty_edge_width;
  for (std::size_t index = 0; index < chart_->owners.size(); ++index) {
    if (chart_->owners[index] != Chart::empty) continue;
    const Cell cell = chart_->cell_of(index);
    if (tiling_.has_balls()) {
      drawing.marks.emplace_back(Circle{middle_of(cell), scale_ * flat_ball_radius,
                                        empty_cell_colour, edge, empty_edge_colour});
      continue;
    }
    const std::vector<Point> polygon = points_of(tiling_.plan(cell), cell.layer);
    drawing.marks.emplace_back(Area{{polygon}, empty_cell_colour});
    drawing.marks.emplace_back(Line{polygon, true, edge, empty_edge_colour, Ends::round});
  }
  for (const auto& [cell, label] : chart_->labels) {
    drawing.marks.emplace_back(writing(cell, label, true, piece_edge_colour));
  }
}

/// The balls and their necks in the colour of the edge, and then thinner in their own.
void Layers::draw_balls(std::span<const Cell> cells, Colour colour, Drawing& drawing) const {
  constexpr double neck_radius = 0.2;
  const std::vector<Link> necks = tiling_.joints(cells);
  for (const double side : {1, -1}) {
    const double edge = side * piece_edge_width / 2;
    const Colour ink = side > 0 ? piece_edge_colour : colour;
    for (const auto& [from, to] : necks) {
      drawing.marks.emplace_back(Line{{middle_of(cells[from]), middle_of(cells[to])},
                                      false,
                                      2 * scale_ * (neck_radius + edge),
                                      ink});
    }
    for (const Cell cell : cells) {
      drawing.marks.emplace_back(Circle{middle_of(cell), scale_ * (flat_ball_radius + edge), ink});
    }
  }
}

void Layers::draw_pieces(Drawing& drawing) const {
  std::map<std::pair<int, int>, std::vector<Cell>> slices;  // By layer and piece.
  for (std::size_t index = 0; index < chart_->owners.size(); ++index) {
    const Cell cell = chart_->cell_of(index);
    if (chart_->owners[index] >= 0) slices[{cell.layer, chart_->owners[index]}].push_back(cell);
  }
  const std::vector<Colour> colours = piece_colours(*chart_);
  // The mitre of a sharp corner would stab the next piece.
  const Ends ends = chart_->grid == GridKind::square ? Ends::square : Ends::round;
  std::vector<Line> edges;
  for (const auto& [slice, cells] : slices) {
    const int piece = slice.second;
    const Cell from_home = geometry::minus(cells[0], tiling_.lattice().home(cells[0]));
    const Figure& figure = figure_of(cells, from_home);
    if (tiling_.has_balls()) {
      draw_balls(cells, colours[piece], drawing);
    } else {
      Area area{{}, colours[piece]};
      for (const Polygon& outline : figure.outlines) {
        area.outlines.push_back(points_of(shifted(outline, tiling_.shift(from_home)), slice.first));
        edges.push_back(
            {area.outlines.back(), true, scale_ * piece_edge_width, edge_on(area.colour), ends});
      }
      drawing.marks.emplace_back(std::move(area));
    }
    for (const Cell middle : figure.middles) {
      drawing.marks.emplace_back(writing(geometry::plus(middle, from_home), chart_->names[piece],
                                         false, ink_on(colours[piece])));
    }
  }
  std::move(edges.begin(), edges.end(), std::back_inserter(drawing.marks));
}

void Layers::draw_captions(Drawing& drawing) const {
  const auto caption = [&](int layer, const std::string& words, double below) {
    const Point at = point_of({plan_.middle().x, plan_.most.y + below / zoom_}, layer);
    drawing.marks.emplace_back(
        fitted({words, at, 0.36 * scale_, Align::centre, false, 0x555555}, layer_width_ * scale_));
  };
  for (const auto& [layer, place] : places_) caption(layer, "layer " + std::to_string(layer), 0.5);
  caption(places_.begin()->first, "bottom", 0.9);
  caption(places_.rbegin()->first, "top", 0.9);
}

}  // namespace tessera::render
