#include "cli/sudoku/page_size.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "cli/limits.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::cli {
namespace {

using render::points_per_inch;
using render::points_per_mm;

constexpr std::pair<std::string_view, std::string_view> named_sizes[] = {
    {"a3", "297x420mm"}, {"a4", "210x297mm"},    {"a5", "148x210mm"},   {"a6", "105x148mm"},
    {"b5", "176x250mm"}, {"letter", "8.5x11in"}, {"legal", "8.5x14in"},
};

std::optional<double> parse_length(const std::string& text) {
  return parse_quantity(
      text,
      {{"in", points_per_inch}, {"mm", points_per_mm}, {"cm", 10 * points_per_mm}, {"pt", 1}});
}

std::optional<render::PageSize> parse_sides(const std::string& text) {
  const std::size_t cross = text.find('x');
  if (cross == std::string::npos) return std::nullopt;
  const std::string first(formats::trim(std::string_view(text).substr(0, cross)));
  const std::string second(formats::trim(std::string_view(text).substr(cross + 1)));
  const std::optional<double> height = parse_length(second);
  if (!height) return std::nullopt;
  std::optional<double> width = parse_length(first);
  if (!width) width = parse_length(first + second.substr(second.size() - 2));  // The height's unit.
  if (!width) return std::nullopt;
  return render::PageSize{*width, *height};
}

}  // namespace

render::PageSize parse_page_size(const std::string& text) {
  std::string sides = formats::lower_case(text);
  for (const auto& [name, size] : named_sizes) {
    if (sides == name) sides = size;
  }
  const std::optional<render::PageSize> page = parse_sides(sides);
  if (!page) {
    throw InputError(
        formats::in_quotes(text) +
        " is not a3, a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 148x210mm");
  }
  const auto [shorter, longer] = std::minmax(page->width, page->height);
  if (shorter < 3 * points_per_inch || longer > 48 * points_per_inch) {
    throw InputError(formats::in_quotes(text) + " has a side outside the limits of 3 to 48 inches");
  }
  return *page;
}

double parse_gutter(const std::string& text) {
  // A quantity is positive, so a zero is told by having no other digit.
  const bool zero = text.starts_with('0') && text.find_first_of("123456789") == std::string::npos;
  const std::optional<double> gutter = parse_length(zero ? "1" + text : text);
  if (zero && (gutter || text == "0")) return 0;
  if (!gutter || *gutter > 2 * points_per_inch) {
    throw InputError(formats::in_quotes(text) + " is not a length from 0 to 2in, such as 10mm");
  }
  return *gutter;
}

}  // namespace tessera::cli
