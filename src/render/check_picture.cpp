#include "render/check_picture.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "formats/pack/words.hpp"
#include "formats/text/escape.hpp"
#include "render/packing/panel.hpp"
#include "render/shapes/tiling.hpp"
#include "render/svg.hpp"
#include "tessera/svg.hpp"

namespace tessera::render {
namespace {

using formats::Chart;

// In points.
constexpr double check_margin = 16;
constexpr double largest_check_scale = 32;
constexpr double longest_check_side = 1400;
constexpr double least_check_width = 380;
constexpr double least_panel_width = 140;
constexpr double check_panel_gap = 32;
constexpr double check_text_size = 13;
constexpr double check_line_height = 18;

constexpr Colour flaw_colour = 0xD00000;

/// A piece's place in its file, so that it has one colour in both panels.
int identity_of(const std::string& name) {
  if (const std::optional<int> number = formats::whole_number(name))
    return std::max(*number, 1) - 1;
  const int letter = static_cast<unsigned char>(name[0]);
  return letter >= 'a' ? letter - 'a' + 26 : std::max(letter - 'A', 0);
}

/// The chart has room for the cells that short rows lack.
Chart chart_of_answer(const AnswerCheck& check) {
  Chart chart;
  chart.size = {static_cast<int>(check.grid.size()), 1, 1};
  for (const auto& row : check.grid)
    chart.size.column = std::max<int>(chart.size.column, row.size());
  for (const Cell cell : check.flawed)
    chart.size.column = std::max(chart.size.column, cell.column + 1);
  std::map<std::string, int> owner_named = {{".", Chart::empty}, {" ", Chart::outside}};
  for (const auto& row : check.grid) {
    for (const std::string& name : row) {
      const auto [known, is_new] = owner_named.emplace(name, chart.names.size());
      chart.owners.push_back(known->second);
      if (!is_new) continue;
      chart.names.push_back(formats::escape_controls(name));
      chart.identities.push_back(identity_of(name));
    }
    chart.owners.insert(chart.owners.end(), chart.size.column - row.size(), Chart::outside);
  }
  return chart;
}

Chart chart_of_piece(const Piece& piece) {
  Chart chart = formats::empty_chart(piece.cells);
  for (const Cell cell : piece.cells) chart.owners[chart.index_of(cell)] = 0;
  chart.names = {piece.name};
  chart.identities = {identity_of(piece.name)};
  return chart;
}

struct Captioned {
  std::string caption;
  Chart chart;
};

std::vector<Captioned> panels_of(const AnswerCheck& check) {
  std::vector<Captioned> panels;
  if (!check.grid.empty()) panels.push_back({"The answer", chart_of_answer(check)});
  if (check.piece) {
    panels.push_back({"Piece " + check.piece->name + " in the file", chart_of_piece(*check.piece)});
  }
  if (check.better) {
    const char* kind = check.verdict == AnswerCheck::Verdict::not_canonical  ? "Canonical"
                       : check.verdict == AnswerCheck::Verdict::not_smallest ? "Smaller"
                                                                             : "The pieces";
    panels.push_back(
        {fmt::format("{0}, {1}x{1}", kind, check.better->side), formats::chart_of(*check.better)});
  }
  return panels;
}

/// A frame and a stroke across a corner of each cell, edged in white to show on any colour.
void mark_flaw(const std::vector<Cell>& cells, Point corner, double scale, Drawing& drawing) {
  const auto point_of = [&](Cell cell, double right, double down) {
    return Point{corner.x + scale * (cell.column + right), corner.y + scale * (cell.row + down)};
  };
  std::vector<Line> lines;
  lines.reserve(cells.size());
  for (const Cell cell : cells) {
    lines.push_back({{point_of(cell, 0.06, 0.36), point_of(cell, 0.36, 0.06)}, false, scale / 16});
  }
  for (const Polygon& outline : Tiling(GridKind::square).outlines(cells)) {
    lines.push_back({{}, true, scale / 9});
    for (const Vec at : outline) lines.back().points.push_back(point_of({}, at.x, at.y));
  }
  for (const Line& line : lines) {
    drawing.marks.emplace_back(Line{line.points, line.closed, line.width + scale / 14, 0xFFFFFF});
  }
  for (const Line& line : lines) {
    drawing.marks.emplace_back(Line{line.points, line.closed, line.width, flaw_colour});
  }
}

}  // namespace

Drawing draw_check(const AnswerCheck& check) {
  const std::vector<Captioned> panels = panels_of(check);
  double scale = largest_check_scale;
  for (const Captioned& panel : panels) {
    scale = std::min(scale,
                     longest_check_side / std::max(panel.chart.size.row, panel.chart.size.column));
  }
  const auto room_for = [&](const Captioned& panel) {
    return std::max(least_panel_width, scale * panel.chart.size.column) + check_panel_gap;
  };
  double width = -check_panel_gap;
  for (const Captioned& panel : panels) width += room_for(panel);
  width = std::max(width, least_check_width);

  const char* word = check.verdict == AnswerCheck::Verdict::right       ? "Right"
                     : check.verdict == AnswerCheck::Verdict::undecided ? "Undecided"
                                                                        : "Wrong";
  Drawing drawing{width + 2 * check_margin, 0, fmt::format("{}: {}", word, check.sentence), {}};
  double top = check_margin;
  for (const std::string& line : wrapped(drawing.title, check_text_size, width)) {
    drawing.marks.emplace_back(Text{line, {check_margin, top + check_text_size}, check_text_size});
    top += check_line_height;
  }
  drawing.height = top + check_margin;

  Point corner{check_margin, top + 2 * check_line_height};
  for (const Captioned& panel : panels) {
    drawing.marks.emplace_back(
        Text{panel.caption, {corner.x, corner.y - 9}, check_text_size - 2, Align::left, true});
    draw_panel(panel.chart, corner, scale, drawing);
    if (&panel == panels.data()) mark_flaw(check.flawed, corner, scale, drawing);
    drawing.height =
        std::max(drawing.height, corner.y + scale * panel.chart.size.row + check_margin);
    corner.x += room_for(panel);
  }
  return drawing;
}

}  // namespace tessera::render

std::string tessera::check_svg(const AnswerCheck& check) {
  return render::to_svg(render::draw_check(check));
}
