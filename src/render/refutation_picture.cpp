#include "render/refutation_picture.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "formats/pack/notation.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/layers.hpp"
#include "render/packing/panel.hpp"
#include "render/svg.hpp"
#include "tessera/error.hpp"
#include "tessera/svg.hpp"

namespace tessera::render {
namespace {

// In points.
constexpr double why_margin = 16;
constexpr double largest_why_scale = 32;
constexpr double longest_why_side = 1400;
constexpr double least_why_width = 560;
constexpr double why_text_size = 13;
constexpr double why_line_height = 18;

constexpr std::size_t max_why_lines = 80;

constexpr Colour heavy_colour = 0x0072B2;
constexpr Colour negative_colour = 0xE69F00;
constexpr Colour marked_colour = 0xD55E00;
constexpr Colour faint_ink = 0x888888;

/// `colour` thinned with white to `strength`, from 0 to 1.
Colour thinned(Colour colour, double strength) {
  return blend(0xFFFFFF, colour, strength);
}

class RefutationPainter {
 public:
  explicit RefutationPainter(const Puzzle& puzzle)
      : chart_(formats::Notation(puzzle).lay_out(puzzle.pinned)),
        layers_(chart_),
        scale_(std::min(largest_why_scale,
                        longest_why_side / std::max(layers_.width(), layers_.height()))),
        width_(std::max(least_why_width, scale_ * layers_.width())),
        drawing_{width_ + 2 * why_margin,
                 why_margin,
                 (puzzle.title.empty() ? "No solution" : puzzle.title + ": no solution"),
                 {}} {
    write_line(drawing_.title, true);
  }

  /// A long argument loses its middle.
  void write(const std::vector<std::string>& sentences, std::string_view bullet) {
    std::vector<std::string> lines;
    for (const std::string& sentence : sentences) {
      const std::vector<std::string> more =
          wrapped(std::string(bullet) + sentence, why_text_size, width_);
      lines.insert(lines.end(), more.begin(), more.end());
    }
    if (lines.size() > max_why_lines) {
      const auto first_cut = lines.begin() + max_why_lines * 3 / 4;
      const auto end_of_cut = lines.end() - max_why_lines / 4;
      *first_cut = fmt::format("[{} more lines are in the text and JSON]", end_of_cut - first_cut);
      lines.erase(first_cut + 1, end_of_cut);
    }
    for (const std::string& line : lines) write_line(line, false);
  }

  void paint_board(const Refutation& refutation) {
    layers_.move_to({why_margin, drawing_.height + why_line_height / 2}, scale_);
    layers_.draw(drawing_);
    if (refutation.evidence) {
      for (const Evidence::Room& room : refutation.evidence->rooms) paint_weights(room);
    }
    outline(refutation.cells);
    drawing_.height += scale_ * layers_.height() + why_line_height;
  }

  Drawing finish() && {
    drawing_.height += why_margin;
    return std::move(drawing_);
  }

 private:
  void write_line(const std::string& line, bool bold) {
    const Point at{why_margin, drawing_.height + why_text_size};
    drawing_.marks.emplace_back(fitted({line, at, why_text_size, Align::left, bold}, 1.1 * width_));
    drawing_.height += why_line_height;
  }

  void check_on_board(Cell cell) const {
    if (chart_.owner(cell) == formats::Chart::outside) {
      throw InputError("the evidence is of another board");
    }
  }

  void fill(Cell cell, Colour colour) {
    check_on_board(cell);
    drawing_.marks.push_back(layers_.filling(cell, colour));
  }

  void paint_weights(const Evidence::Room& room) {
    int heaviest = 1;
    for (const int weight : room.weights) heaviest = std::max(heaviest, std::abs(weight));
    for (std::size_t i = 0; i < room.cells.size(); ++i) {
      if (room.rule == Evidence::Rule::area) {
        fill(room.cells[i], thinned(marked_colour, 0.25));
        continue;
      }
      const int weight = room.weights.at(i);
      const Colour colour =
          thinned(weight < 0 ? negative_colour : heavy_colour, 1.0 * std::abs(weight) / heaviest);
      fill(room.cells[i], colour);
      drawing_.marks.emplace_back(layers_.writing(room.cells[i], std::to_string(weight), false,
                                                  weight == 0 ? faint_ink : ink_on(colour)));
    }
  }

  void outline(const std::vector<Cell>& cells) {
    check_shape(cells);
    for (const Cell cell : cells) check_on_board(cell);
    layers_.encircle(cells, scale_ / 10, marked_colour, drawing_);
  }

  formats::Chart chart_;
  Layers layers_;
  double scale_;
  double width_;
  Drawing drawing_;  ///< Its height is as far down as has been drawn.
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
