#include "render/packing/picture.hpp"

#include <algorithm>
#include <cmath>

#include "render/packing/layers.hpp"

namespace tessera::render {
namespace {

using formats::Chart;

// In points.
constexpr double single_scale = 32;
constexpr double sheet_scale = 20;
constexpr double paged_scale = 14;
constexpr double longest_packings_side = 3000;
constexpr double packings_margin = 16;
constexpr double packings_title_height = 28;

// In cells.
constexpr double panel_number_height = 0.9;
constexpr double panel_gap = 1.2;

/// Numbered panels in rows and columns.
struct Arrangement {
  double step_x = 0;  ///< In cells, from one panel to the next.
  double step_y = 0;
  std::size_t across = 1;
  std::size_t down = 1;
  double scale = 1;

  explicit Arrangement(Point panel)
      : step_x(panel.x + panel_gap), step_y(panel.y + panel_number_height + panel_gap / 2) {}

  [[nodiscard]] double width() const { return across * step_x - panel_gap; }
  [[nodiscard]] double height() const { return down * step_y - panel_gap / 2; }
};

Arrangement arrange_sheet(Point panel, std::size_t count) {
  Arrangement sheet{panel};
  const double for_landscape = std::sqrt(1.4 * count * sheet.step_y / sheet.step_x);
  const std::size_t most_across = std::clamp<std::size_t>(std::lround(for_landscape), 1, count);
  sheet.down = (count + most_across - 1) / most_across;
  sheet.across = (count + sheet.down - 1) / sheet.down;
  sheet.scale =
      std::min(sheet_scale, longest_packings_side / std::max(sheet.width(), sheet.height()));
  return sheet;
}

Arrangement arrange_page(Point panel) {
  constexpr double width = a4_inside.x;
  constexpr double height = a4_inside.y - packings_title_height;
  Arrangement page{panel};
  page.across = std::max(1.0, (width / paged_scale + panel_gap) / page.step_x);
  page.scale = std::min(width / page.width(), height / page.height());
  page.down = std::max(1.0, (height / page.scale + panel_gap / 2) / page.step_y);
  return page;
}

void draw_numbered(std::span<const Chart> charts, const Arrangement& arrangement, Point corner,
                   std::uint64_t first_number, View view, Drawing& drawing) {
  const double scale = arrangement.scale;
  Layers layers(charts[0]);
  for (std::size_t index = 0; index < charts.size(); ++index) {
    const std::size_t row = index / arrangement.across;
    const std::size_t column = index % arrangement.across;
    const Point at{corner.x + scale * column * arrangement.step_x,
                   corner.y + scale * (row * arrangement.step_y + panel_number_height)};
    drawing.marks.emplace_back(
        Text{std::to_string(first_number + index), {at.x, at.y - 0.3 * scale}, 0.55 * scale});
    if (view == View::solid) {
      draw_panel(charts[index], at, scale, drawing, view);
    } else {
      layers.show(charts[index]);
      layers.move_to(at, scale);
      layers.draw(drawing);
    }
  }
}

}  // namespace

Drawing titled(const std::string& title, Point size, double border) {
  Drawing drawing{size.x + 2 * border, size.y + 2 * border, title, {}};
  if (title.empty()) return drawing;
  drawing.marks.emplace_back(fitted({title, {border, border + 13}, 15, Align::left, true}, size.x));
  return drawing;
}

Drawing draw_packings(std::span<const Chart> charts, const std::string& title, View view) {
  const double heading = title.empty() ? 0 : packings_title_height;
  const Point corner{packings_margin, packings_margin + heading};
  if (charts.empty()) return titled(title, {longest_packings_side / 10, heading}, packings_margin);
  const Point panel = panel_size(charts[0], view);
  if (charts.size() == 1) {
    const double largest = view == View::solid ? 1.5 * single_scale : single_scale;
    const double scale = std::min(largest, longest_packings_side / std::max(panel.x, panel.y));
    Drawing drawing = titled(title, {scale * panel.x, scale * panel.y + heading}, packings_margin);
    draw_panel(charts[0], corner, scale, drawing, view);
    return drawing;
  }
  const Arrangement sheet = arrange_sheet(panel, charts.size());
  Drawing drawing =
      titled(title, {sheet.scale * sheet.width(), sheet.scale * sheet.height() + heading},
             packings_margin);
  draw_numbered(charts, sheet, corner, 1, view, drawing);
  return drawing;
}

std::size_t sheet_capacity(Cell box) {
  return std::clamp<std::size_t>(max_sheet_cells / (box.row * box.column * box.layer), 1,
                                 max_sheet_solutions);
}

Drawing draw_page(std::span<const Chart> charts, const std::string& title,
                  std::uint64_t first_number, View view) {
  Drawing page = titled(title, a4_inside, a4_border);
  if (charts.empty()) return page;
  draw_numbered(charts, arrange_page(panel_size(charts[0], view)),
                {a4_border, a4_border + packings_title_height}, first_number, view, page);
  return page;
}

std::size_t page_capacity(const Chart& chart, View view) {
  const Arrangement page = arrange_page(panel_size(chart, view));
  return page.across * page.down;
}

}  // namespace tessera::render
