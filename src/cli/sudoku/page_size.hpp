#pragma once

#include <string>

#include "render/book/book.hpp"

namespace tessera::cli {

/// From a name such as "letter", or a width and a height such as "6x9in". Throws InputError.
render::PageSize parse_page_size(const std::string& text);

/// Points from "0", "10mm" or "0.375in". Throws InputError.
double parse_gutter(const std::string& text);

}  // namespace tessera::cli
