#include "cli/book_output.hpp"

#include <fmt/core.h>

#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"
#include "formats/text/lines.hpp"

namespace tessera::cli {
namespace {

using formats::BookStyle;

std::string checked_title(const std::string& text) {
  if (text.size() <= formats::longest_title) return text;
  throw InputError(
      fmt::format("the text is longer than the limit of {} bytes", formats::longest_title));
}

int parse_per_page(const std::string& text) {
  if (text == "1" || text == "2" || text == "4" || text == "6") return std::stoi(text);
  throw InputError(formats::in_quotes(text) + " is not one of 1, 2, 4, 6");
}

}  // namespace

BookStyle PageFlags::over(BookStyle style) const {
  for (const auto& change : changes) change(style);
  return style;
}

void add_page_options(Command& command, PageFlags& flags, const std::string& usual_title,
                      const std::string& usual_per_page) {
  const auto sets = [&flags](auto member, auto parse) {
    return [&flags, member, parse](const std::string& text) {
      flags.changes.emplace_back(
          [member, value = parse(text)](BookStyle& style) { style.*member = value; });
    };
  };
  command.option("--title", "TEXT", "The book's title (default: " + usual_title + ")",
                 sets(&BookStyle::title, checked_title));
  command.option("--author", "NAME", "For the title page", sets(&BookStyle::author, checked_title));
  command.option("--page", "SIZE",
                 "a4, a5, letter, or a trim size such as 6x9in or 148x210mm (default: a4)",
                 sets(&BookStyle::page, formats::parse_page_size));
  command.option("--gutter", "LENGTH",
                 "More margin at the spine, as 10mm or 0 (default: 0.25in; more past 300 pages)",
                 sets(&BookStyle::gutter, formats::parse_margin));
  command
      .option("--per-page", "N", "Puzzles to a page (default: " + usual_per_page + ")",
              sets(&BookStyle::per_page, parse_per_page))
      .choices = {"1", "2", "4", "6"};
  command
      .option("--no-answers", "", "Leave out the answers at the back",
              sets(&BookStyle::answers, [](const std::string&) { return false; }))
      .values = Option::Values::none;
  command
      .option("--large-print", "", "Keep all text at 16 pt or more",
              sets(&BookStyle::large_print, [](const std::string&) { return true; }))
      .values = Option::Values::none;
  command.option("--font", "FAMILY", "An installed font (default: DejaVu Sans)",
                 sets(&BookStyle::font, checked_title));
}

void warn_of_page_flags(const std::string& reason) {
  for (const char* flag : {"--title", "--author", "--page", "--gutter", "--per-page",
                           "--no-answers", "--large-print", "--font"}) {
    warn_if_given(flag, reason);
  }
}

render::Typesetter typesetter_of(const BookStyle& style) {
  return render::typesetter_for({style.font, style.language});
}

void print_book(Output& output, const render::Book& book, const BookStyle& style) {
  if (!style.font.empty() && !render::font_is_installed(style.font)) {
    print_note(fmt::format("tessera: warning: no font named {} is installed, so another is used",
                           formats::in_quotes(style.font)));
  }
  if (!style.title_page) warn_if_given("--author", "the book has no title page");
  const auto draw = [&](const render::Drawing& page) {
    abandon_if_stopped();
    output.draw(page);
  };
  for (const std::string& warning :
       render::lay_out_pages(book, style, typesetter_of(style), draw)) {
    print_note("tessera: warning: " + warning);
  }
}

}  // namespace tessera::cli
