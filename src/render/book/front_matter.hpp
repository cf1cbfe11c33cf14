#pragma once

#include <span>
#include <vector>

#include "render/book/prose.hpp"

namespace tessera::render::book {

struct TextPage {
  FramedMarks marks;
  bool is_numbered = true;
};

/// The pages before the first section. `contents` counts pages from 1 after them.
std::vector<TextPage> front_matter(const Book& book, const Setting& setting,
                                   std::vector<ContentsLine> contents);

}  // namespace tessera::render::book
