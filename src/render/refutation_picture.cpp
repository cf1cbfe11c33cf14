#include "render/refutation_picture.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "formats/pack/notation.hpp"
#include "geometry/shape.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/outline.hpp"
#include "render/packing/panel.hpp"
#include "render/svg.hpp"
#include "tessera/error.hpp"
#include "tessera/svg.hpp"

namespace tessera::render {
namespace {

// In points.
constexpr double margin = 16;
constexpr double largest_scale = 32;
constexpr double longest_side = 1400;
constexpr double least_width = 560;
constexpr double text_size = 13;
constexpr double line_height = 18;

constexpr std::size_t max_lines = 80;

constexpr Colour heavy_colour = 0x0072B2;
constexpr Colour negative_colour = 0xE69F00;
constexpr Colour marked_colour = 0xD55E00;
constexpr Colour faint_ink = 0x888888;

/// `colour` thinned with white to `strength`, from 0 to 1.
Colour tint(Colour colour, double strength) {
  Colour tinted = 0;
  for (const int shift : {0, 8, 16}) {
    tinted |= (255 - std::lround(strength * (255 - (colour >> shift & 0xFF)))) << shift;
  }
  return tinted;
}

class RefutationPainter {
 public:
  explicit RefutationPainter(const Puzzle& puzzle)
      : chart_(formats::Notation(puzzle).lay_out(puzzle.pinned)),
        panel_(chart_.size),
        scale_(std::min(largest_scale, longest_side / std::max(panel_.width, panel_.height))),
        width_(std::max(least_width, scale_ * panel_.width)),
        drawing_{width_ + 2 * margin,
                 margin,
                 (puzzle.title.empty() ? "No solution" : puzzle.title + ": no solution"),
                 {}} {
    write_line(drawing_.title, true);
  }

  /// A long argument loses its middle.
  void write(const std::vector<std::string>& sentences, std::string_view bullet) {
    std::vector<std::string> lines;
    for (const std::string& sentence : sentences) {
      const std::vector<std::string> more =
          wrapped(std::string(bullet) + sentence, text_size, width_);
      lines.insert(lines.end(), more.begin(), more.end());
    }
    if (lines.size() > max_lines) {
      const auto first_cut = lines.begin() + max_lines * 3 / 4;
      const auto end_of_cut = lines.end() - max_lines / 4;
      *first_cut = fmt::format("[{} more lines are in the text and JSON]", end_of_cut - first_cut);
      lines.erase(first_cut + 1, end_of_cut);
    }
    for (const std::string& line : lines) write_line(line, false);
  }

  void paint_board(const Refutation& refutation) {
    corner_ = {margin, drawing_.height + line_height / 2};
    draw_panel(chart_, corner_, scale_, drawing_);
    if (refutation.evidence) {
      for (const Evidence::Room& room : refutation.evidence->rooms) paint_weights(room);
    }
    outline(refutation.cells);
    drawing_.height += scale_ * panel_.height + line_height;
  }

  Drawing finish() && {
    drawing_.height += margin;
    return std::move(drawing_);
  }

 private:
  void write_line(const std::string& line, bool bold) {
    const Point at{margin, drawing_.height + text_size};
    drawing_.marks.emplace_back(fitted({line, at, text_size, Align::left, bold}, 1.1 * width_));
    drawing_.height += line_height;
  }

  [[nodiscard]] Point point_of(Cell cell, double right = 0, double down = 0) const {
    const Point at = panel_.place_of(geometry::minus(cell, chart_.origin));
    return {corner_.x + scale_ * (at.x + right), corner_.y + scale_ * (at.y + down)};
  }

  void fill(Cell cell, Colour colour) {
    if (!chart_.contains(cell)) throw InputError("the evidence is of another board");
    constexpr double edge = 1.0 / 80;  // Leaves the grid showing.
    drawing_.marks.emplace_back(
        Area{{{point_of(cell, edge, edge), point_of(cell, 1 - edge, edge),
               point_of(cell, 1 - edge, 1 - edge), point_of(cell, edge, 1 - edge)}},
             colour});
  }

  void paint_weights(const Evidence::Room& room) {
    int heaviest = 1;
    for (const int weight : room.weights) heaviest = std::max(heaviest, std::abs(weight));
    for (std::size_t i = 0; i < room.cells.size(); ++i) {
      if (room.rule == Evidence::Rule::area) {
        fill(room.cells[i], tint(marked_colour, 0.25));
        continue;
      }
      const int weight = room.weights.at(i);
      const Colour colour =
          tint(weight < 0 ? negative_colour : heavy_colour, 1.0 * std::abs(weight) / heaviest);
      fill(room.cells[i], colour);
      drawing_.marks.emplace_back(in_cell(std::to_string(weight), point_of(room.cells[i], 0.5, 0.5),
                                          scale_, false, weight == 0 ? faint_ink : ink_on(colour)));
    }
  }

  void outline(const std::vector<Cell>& cells) {
    std::map<int, std::vector<Cell>> layers;
    for (const Cell cell : cells) layers[cell.layer].push_back(cell);
    for (const auto& [layer, slice] : layers) {
      for (const std::vector<Cell>& corners : outlines_of(slice)) {
        Line line{{}, true, scale_ / 10, marked_colour};
        for (const Cell corner : corners) line.points.push_back(point_of(corner));
        drawing_.marks.emplace_back(std::move(line));
      }
    }
  }

  formats::Chart chart_;
  Panel panel_;
  double scale_;
  double width_;
  Drawing drawing_;  ///< Its height is as far down as has been drawn.
  Point corner_;     ///< Of the board.
};

}  // namespace

Drawing draw_refutation(const Puzzle& puzzle, const Refutation& refutation) {
  RefutationPainter painter(puzzle);
  painter.write(refutation.reasons, "- ");
  painter.write(refutation.notes, "- ");
  painter.paint_board(refutation);
  if (refutation.evidence) painter.write(refutation.evidence->argument, "");
  return std::move(painter).finish();
}

}  // namespace tessera::render

std::string tessera::refutation_svg(const Puzzle& puzzle, const Refutation& refutation) {
  return render::to_svg(render::draw_refutation(puzzle, refutation));
}
