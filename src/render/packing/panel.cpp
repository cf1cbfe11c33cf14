#include "render/packing/panel.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "formats/pack/words.hpp"
#include "formats/text/decode.hpp"
#include "geometry/parts.hpp"
#include "geometry/shape.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/outline.hpp"

namespace tessera::render {
namespace {

using formats::Chart;

// In cells.
constexpr double layer_gap = 0.6;
constexpr double caption_height = 1.1;

constexpr Colour empty_colour = 0xF4F4F4;
constexpr Colour grid_colour = 0xBBBBBB;
constexpr Colour outline_colour = 0x1A1A1A;
constexpr Colour caption_colour = 0x555555;

/// The cell of `part` that is nearest to its centre of gravity.
Cell middle_of(const std::vector<Cell>& part) {
  Cell sum;
  for (const Cell cell : part) sum = geometry::plus(sum, cell);
  const auto count = static_cast<double>(part.size());
  const auto distance = [&](Cell cell) {
    return std::hypot(cell.row * count - sum.row, cell.column * count - sum.column);
  };
  return *std::min_element(part.begin(), part.end(),
                           [&](Cell a, Cell b) { return distance(a) < distance(b); });
}

class PanelPainter {
 public:
  PanelPainter(const Chart& chart, Point corner, double scale, Drawing& drawing)
      : chart_(chart), panel_(chart.size), corner_(corner), scale_(scale), drawing_(drawing) {}

  void paint_board() {
    for (std::size_t index = 0; index < chart_.owners.size(); ++index) {
      if (chart_.owners[index] != Chart::empty) continue;
      const std::vector<Point> square = outlines({chart_.cell_of(index)}).front();
      drawing_.marks.emplace_back(Area{{square}, empty_colour});
      drawing_.marks.emplace_back(Line{square, true, scale_ / 40, grid_colour});
    }
    for (const auto& [cell, label] : chart_.labels) write_in(cell, label, true, outline_colour);
  }

  void paint_pieces() {
    const std::vector<Colour> colours = piece_colours(chart_);
    std::vector<Line> edges;
    for (const auto& [slice, cells] : slices()) {
      const int piece = slice.second;
      const Area area{outlines(cells), colours[piece]};
      drawing_.marks.emplace_back(area);
      for (const std::vector<Point>& outline : area.outlines) {
        edges.push_back({outline, true, scale_ / 16, outline_colour});
      }
      for (const std::vector<Cell>& part : geometry::connected_parts(cells)) {
        write_in(middle_of(part), chart_.names[piece], false, ink_on(area.colour));
      }
    }
    drawing_.marks.insert(drawing_.marks.end(), edges.begin(), edges.end());
  }

  void paint_captions() {
    for (int layer = 0; layer < chart_.size.layer; ++layer) {
      const Cell first = geometry::plus(chart_.origin, {0, 0, layer});
      const Point at = point_of(first, chart_.size.column / 2.0, chart_.size.row + 0.55);
      drawing_.marks.emplace_back(fitted({"layer " + std::to_string(first.layer), at, 0.36 * scale_,
                                          Align::centre, false, caption_colour},
                                         panel_.layer_width * scale_));
    }
  }

 private:
  /// The cells of each piece in each layer, by (layer, piece).
  [[nodiscard]] std::map<std::pair<int, int>, std::vector<Cell>> slices() const {
    std::map<std::pair<int, int>, std::vector<Cell>> found;
    for (std::size_t index = 0; index < chart_.owners.size(); ++index) {
      const Cell cell = chart_.cell_of(index);
      if (chart_.owners[index] >= 0) found[{cell.layer, chart_.owners[index]}].push_back(cell);
    }
    return found;
  }

  /// So many cells to the right of and below the top left of `cell`.
  [[nodiscard]] Point point_of(Cell cell, double right = 0, double down = 0) const {
    const Point at = panel_.place_of(geometry::minus(cell, chart_.origin));
    return {corner_.x + scale_ * (at.x + right), corner_.y + scale_ * (at.y + down)};
  }

  [[nodiscard]] std::vector<std::vector<Point>> outlines(const std::vector<Cell>& cells) const {
    std::vector<std::vector<Point>> all;
    for (const std::vector<Cell>& outline : outlines_of(cells)) {
      all.emplace_back();
      for (const Cell corner : outline) all.back().push_back(point_of(corner));
    }
    return all;
  }

  void write_in(Cell cell, const std::string& words, bool bold, Colour colour) {
    drawing_.marks.emplace_back(in_cell(words, point_of(cell, 0.5, 0.5), scale_, bold, colour));
  }

  const Chart& chart_;
  Panel panel_;
  Point corner_;
  double scale_;
  Drawing& drawing_;
};

}  // namespace

Panel::Panel(Cell box)
    : layer_width(box.column + layer_gap),
      layer_height(box.row + (box.layer > 1 ? caption_height : 0)) {
  constexpr double comfortable_width = 28;
  const double for_landscape = std::sqrt(1.5 * box.layer * layer_height / layer_width);
  const double most_across = std::max({1.0, comfortable_width / layer_width, for_landscape});
  const double rows = std::ceil(box.layer / std::floor(most_across));
  layers_across = static_cast<int>(std::ceil(box.layer / rows));
  width = layers_across * layer_width - layer_gap;
  height = rows * layer_height;
}

Point Panel::place_of(Cell offset) const {
  const int across = offset.layer % layers_across;
  const int below = offset.layer / layers_across;
  return {across * layer_width + offset.column, below * layer_height + offset.row};
}

void draw_panel(const Chart& chart, Point corner, double scale, Drawing& drawing) {
  PanelPainter painter(chart, corner, scale, drawing);
  painter.paint_board();
  painter.paint_pieces();
  if (chart.size.layer > 1) painter.paint_captions();
}

Text fitted(Text text, double width) {
  // No font is at hand, so go by a generous mean width of a character.
  const double character = text.bold ? 0.74 : 0.66;
  const std::vector<std::string_view> characters = formats::split_characters(text.text);
  const double size_that_fits = width / (character * std::max<double>(1, characters.size()));
  const double least_size = 0.33 * text.size;
  text.size = std::clamp(size_that_fits, least_size, text.size);
  if (size_that_fits < least_size) {
    // Names often differ only at their ends, as copies do.
    const auto kept = static_cast<std::size_t>(std::max(1.0, width / (character * least_size)) - 1);
    const char* from = characters[kept / 2].data();
    const std::string_view last_cut = characters[characters.size() - 1 - (kept - kept / 2)];
    text.text.replace(from - text.text.data(), last_cut.data() + last_cut.size() - from, "…");
  }
  return text;
}

Text in_cell(const std::string& words, Point centre, double scale, bool bold, Colour colour) {
  Text text = fitted({words, centre, 0.46 * scale, Align::centre, bold, colour}, 0.84 * scale);
  text.at.y += 0.36 * text.size;  // Half the height of a capital.
  return text;
}

std::vector<std::string> wrapped(std::string_view text, double size, double width) {
  const auto most_characters = static_cast<std::size_t>(width / (0.62 * size));
  std::vector<std::string> lines;
  for (const std::string_view word : formats::split_words(text)) {
    if (lines.empty() || lines.back().size() + 1 + word.size() > most_characters) {
      lines.emplace_back(word);
    } else {
      lines.back().append(" ").append(word);
    }
  }
  return lines;
}

}  // namespace tessera::render
