#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/picture.hpp"
#include "render/book/pages.hpp"

namespace tessera::cli {

/// What the flags of a book's pages said, to be laid over a default style or a plan's.
struct PageFlags {
  std::vector<std::function<void(formats::BookStyle&)>> changes;

  [[nodiscard]] formats::BookStyle over(formats::BookStyle style) const;
};

/// Adds --title, --author, --page, --gutter, --per-page, --no-answers, --large-print and --font.
/// The two texts tell --help the defaults of --title and --per-page.
void add_page_options(Command& command, PageFlags& flags, const std::string& usual_title,
                      const std::string& usual_per_page);

/// Warns of each of those flags that was given, for output that is no book.
void warn_of_page_flags(const std::string& reason);

/// Measures text as a PDF in this style will show it.
render::Typesetter typesetter_of(const formats::BookStyle& style);

/// Draws the book's pages into a PDF, and prints the warnings. The caller commits.
void print_book(Output& output, const render::Book& book, const formats::BookStyle& style);

}  // namespace tessera::cli
