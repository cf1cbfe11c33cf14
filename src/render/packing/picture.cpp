#include "render/packing/picture.hpp"

#include <algorithm>
#include <cmath>

#include "render/packing/panel.hpp"

namespace tessera::render {
namespace {

using formats::Chart;

// In points.
constexpr double single_scale = 32;
constexpr double sheet_scale = 20;
constexpr double page_scale = 14;
constexpr double longest_side = 3000;
constexpr double margin = 16;
constexpr double title_height = 28;
constexpr double page_width = 595.28;
constexpr double page_height = 841.89;
constexpr double page_margin = 42;

// In cells.
constexpr double number_height = 0.9;
constexpr double panel_gap = 1.2;

/// Numbered panels in rows and columns.
struct Arrangement {
  double step_x = 0;  ///< In cells, from one panel to the next.
  double step_y = 0;
  std::size_t across = 1;
  std::size_t down = 1;
  double scale = 1;

  explicit Arrangement(const Panel& panel)
      : step_x(panel.width + panel_gap), step_y(panel.height + number_height + panel_gap / 2) {}

  [[nodiscard]] double width() const { return across * step_x - panel_gap; }
  [[nodiscard]] double height() const { return down * step_y - panel_gap / 2; }
};

Arrangement arrange_sheet(Cell box, std::size_t count) {
  Arrangement sheet{Panel(box)};
  const double for_landscape = std::sqrt(1.4 * count * sheet.step_y / sheet.step_x);
  const std::size_t most_across = std::clamp<std::size_t>(std::lround(for_landscape), 1, count);
  sheet.down = (count + most_across - 1) / most_across;
  sheet.across = (count + sheet.down - 1) / sheet.down;
  sheet.scale = std::min(sheet_scale, longest_side / std::max(sheet.width(), sheet.height()));
  return sheet;
}

Arrangement arrange_page(Cell box) {
  constexpr double width = page_width - 2 * page_margin;
  constexpr double height = page_height - 2 * page_margin - title_height;
  Arrangement page{Panel(box)};
  page.across = std::max(1.0, (width / page_scale + panel_gap) / page.step_x);
  page.scale = std::min(width / page.width(), height / page.height());
  page.down = std::max(1.0, (height / page.scale + panel_gap / 2) / page.step_y);
  return page;
}

/// A drawing of this size inside its margins, with nothing but the title on it.
Drawing titled(const std::string& title, double width, double height, double border) {
  Drawing drawing{width + 2 * border, height + 2 * border, title, {}};
  if (title.empty()) return drawing;
  drawing.marks.emplace_back(fitted({title, {border, border + 13}, 15, Align::left, true}, width));
  return drawing;
}

void draw_numbered(std::span<const Chart> charts, const Arrangement& arrangement, Point corner,
                   std::uint64_t first_number, Drawing& drawing) {
  const double scale = arrangement.scale;
  for (std::size_t index = 0; index < charts.size(); ++index) {
    const std::size_t row = index / arrangement.across;
    const std::size_t column = index % arrangement.across;
    const Point at{corner.x + scale * column * arrangement.step_x,
                   corner.y + scale * (row * arrangement.step_y + number_height)};
    drawing.marks.emplace_back(
        Text{std::to_string(first_number + index), {at.x, at.y - 0.3 * scale}, 0.55 * scale});
    draw_panel(charts[index], at, scale, drawing);
  }
}

}  // namespace

Drawing draw_packings(std::span<const Chart> charts, const std::string& title) {
  const double heading = title.empty() ? 0 : title_height;
  const Point corner{margin, margin + heading};
  if (charts.empty()) return titled(title, longest_side / 10, heading, margin);
  if (charts.size() == 1) {
    const Panel panel(charts[0].size);
    const double scale = std::min(single_scale, longest_side / std::max(panel.width, panel.height));
    Drawing drawing = titled(title, scale * panel.width, scale * panel.height + heading, margin);
    draw_panel(charts[0], corner, scale, drawing);
    return drawing;
  }
  const Arrangement sheet = arrange_sheet(charts[0].size, charts.size());
  Drawing drawing =
      titled(title, sheet.scale * sheet.width(), sheet.scale * sheet.height() + heading, margin);
  draw_numbered(charts, sheet, corner, 1, drawing);
  return drawing;
}

std::size_t sheet_capacity(Cell box) {
  return std::clamp<std::size_t>(max_sheet_cells / (box.row * box.column * box.layer), 1,
                                 max_sheet_solutions);
}

Drawing draw_page(std::span<const Chart> charts, const std::string& title,
                  std::uint64_t first_number) {
  Drawing page =
      titled(title, page_width - 2 * page_margin, page_height - 2 * page_margin, page_margin);
  if (charts.empty()) return page;
  draw_numbered(charts, arrange_page(charts[0].size), {page_margin, page_margin + title_height},
                first_number, page);
  return page;
}

std::size_t page_capacity(Cell box) {
  const Arrangement page = arrange_page(box);
  return page.across * page.down;
}

}  // namespace tessera::render
