#include "render/packing/panel.hpp"

#include <algorithm>

#include "formats/pack/words.hpp"
#include "formats/text/decode.hpp"
#include "render/packing/layers.hpp"
#include "render/packing/solid.hpp"

namespace tessera::render {

Point panel_size(const formats::Chart& chart, View view) {
  if (view == View::layers) {
    const Layers layers(chart);
    return {layers.width(), layers.height()};
  }
  const Tiling tiling(chart.grid);
  const std::vector<Cell> board = board_of(chart);
  const Camera camera(tiling, board);
  const Vec size = camera.zoom * camera.extent_of(tiling, board).size();
  return {std::max(1.0, size.x), std::max(1.0, size.y)};
}

void draw_panel(const formats::Chart& chart, Point corner, double scale, Drawing& drawing,
                View view) {
  if (view == View::layers) {
    Layers layers(chart);
    layers.move_to(corner, scale);
    layers.draw(drawing);
    return;
  }
  const Tiling tiling(chart.grid);
  const std::vector<Cell> board = board_of(chart);
  Camera camera(tiling, board);
  camera.aim(camera.extent_of(tiling, board).least, corner, scale);
  draw_solid(tiling, chart, camera, drawing);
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
