#include "render/book/page.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace tessera::render::book {
namespace {

constexpr double largest_cell = 64;

/// In ems.
constexpr double caption_height = 1.9;
constexpr double gap = 2.3;

Slots arranged(const Frame& frame, int rows, int columns, int grid_size) {
  const double caption = caption_height * frame.em;
  const double least_gap = gap * frame.em;
  const double side = std::min({(frame.width - (columns - 1) * least_gap) / columns,
                                (frame.height - (rows - 1) * least_gap) / rows - caption,
                                largest_cell * grid_size});
  // Spare room is shared out between the gaps and the edges.
  const double spare_x = (frame.width - columns * side - (columns - 1) * least_gap) / (columns + 1);
  const double spare_y =
      (frame.height - rows * (side + caption) - (rows - 1) * least_gap) / (rows + 1);
  Slots slots{{}, side};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      slots.corners.push_back(
          {frame.left + spare_x + column * (side + least_gap + spare_x),
           frame.top + spare_y + caption + row * (side + caption + least_gap + spare_y)});
    }
  }
  return slots;
}

}  // namespace

Frame frame_of(const BookStyle& style, int page_number) {
  const auto [width, height] = style.page;
  const double shorter = std::min(width, height);
  const double em = std::max(std::sqrt(shorter) * 0.42, shorter / 70);
  // Print-on-demand presses ask for 0.375 inch at the least.
  const double margin = std::max(0.375 * points_per_inch, shorter * 0.075);
  const double running_line = 2.4 * em;
  return {margin + (page_number % 2 == 1 ? style.gutter : 0), margin + running_line,
          width - 2 * margin - style.gutter, height - 2 * (margin + running_line), em};
}

Slots slots_in(const Frame& frame, int count, int grid_size) {
  Slots best = arranged(frame, count, 1, grid_size);
  for (int columns = 2; columns <= count; ++columns) {
    if (count % columns != 0) continue;
    Slots slots = arranged(frame, count / columns, columns, grid_size);
    if (slots.side > best.side) best = std::move(slots);
  }
  return best;
}

std::vector<std::string> wrapped(Text text, double width, const TextWidth& text_width) {
  const std::string all = text.text;
  std::vector<std::string> lines;
  for (std::size_t start = all.find_first_not_of(' '); start != std::string::npos;) {
    const std::size_t end = all.find(' ', start);
    const std::string word = all.substr(start, end - start);
    start = all.find_first_not_of(' ', end);
    if (!lines.empty()) text.text = lines.back() + ' ' + word;
    if (lines.empty() || text_width(text) > width) {
      lines.push_back(word);
    } else {
      lines.back() = text.text;
    }
  }
  return lines;
}

Text shortened(Text text, double width, const TextWidth& text_width) {
  std::string kept = text.text;
  while (!kept.empty() && text_width(text) > width) {
    while (kept.size() > 1 && (kept.back() & 0xC0) == 0x80) kept.pop_back();  // A whole character.
    kept.pop_back();
    text.text = kept + "…";
  }
  return text;
}

std::string level_title(sudoku::Level level) {
  std::string name(level_name(level));
  name[0] = static_cast<char>(std::toupper(name[0]));
  return name;
}

Area square(Point corner, double side, Colour colour) {
  const auto [x, y] = corner;
  return {{{{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}}}, colour};
}

Line horizontal(double from, double to, double y, double width, Colour colour) {
  return {{{from + width / 2, y}, {to - width / 2, y}}, false, width, colour};
}

}  // namespace tessera::render::book
