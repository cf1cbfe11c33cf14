#pragma once

#include <span>
#include <string>
#include <string_view>

#include "render/book/page.hpp"

namespace tessera::render::book {

struct ContentsLine {
  std::string text;
  int page_number = 0;
};

void draw_title_page(Drawing& page, const Frame& frame, std::span<const BookPuzzle> puzzles,
                     const TextWidth& text_width);

/// The rules, and then the contents.
void draw_guide_page(Drawing& page, const Frame& frame, std::span<const BookPuzzle> puzzles,
                     std::string_view symbols, std::span<const ContentsLine> contents,
                     const TextWidth& text_width);

}  // namespace tessera::render::book
