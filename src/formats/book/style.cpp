#include "formats/book/style.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

constexpr std::pair<std::string_view, std::string_view> named_pages[] = {
    {"a3", "297x420mm"}, {"a4", "210x297mm"},    {"a5", "148x210mm"},   {"a6", "105x148mm"},
    {"b5", "176x250mm"}, {"letter", "8.5x11in"}, {"legal", "8.5x14in"},
};

constexpr std::pair<std::string_view, double> length_units[] = {
    {"in", points_per_inch}, {"mm", points_per_mm}, {"cm", 10 * points_per_mm}, {"pt", 1}};

/// `text` is in lower case.
std::optional<double> parse_length(const std::string& text) {
  const std::string digits = text.substr(0, text.find_first_not_of("0123456789.e"));
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (digits.empty() || *end != '\0') return std::nullopt;
  for (const auto& [name, points] : length_units) {
    if (trim(std::string_view(text).substr(digits.size())) == name) return value * points;
  }
  return std::nullopt;
}

std::optional<PageSize> parse_sides(const std::string& text) {
  const std::size_t cross = text.find('x');
  if (cross == std::string::npos) return std::nullopt;
  const std::string first(trim(std::string_view(text).substr(0, cross)));
  const std::string second(trim(std::string_view(text).substr(cross + 1)));
  const std::optional<double> height = parse_length(second);
  if (!height) return std::nullopt;
  std::optional<double> width = parse_length(first);
  if (!width) width = parse_length(first + second.substr(second.size() - 2));  // The height's unit.
  if (!width) return std::nullopt;
  return PageSize{*width, *height};
}

}  // namespace

PageSize parse_page_size(const std::string& text) {
  std::string sides = lower_case(text);
  for (const auto& [name, size] : named_pages) {
    if (sides == name) sides = size;
  }
  const std::optional<PageSize> page = parse_sides(sides);
  if (!page) {
    throw InputError(
        in_quotes(text) +
        " is not a3, a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 148x210mm");
  }
  const auto [shorter, longer] = std::minmax(page->width, page->height);
  if (shorter < 3 * points_per_inch || longer > 48 * points_per_inch) {
    throw InputError(in_quotes(text) + " has a side outside the limits of 3 to 48 inches");
  }
  return *page;
}

double parse_margin(const std::string& text) {
  const std::optional<double> length = text == "0" ? 0 : parse_length(lower_case(text));
  if (!length || *length > 2 * points_per_inch) {
    throw InputError(in_quotes(text) + " is not a length from 0 to 2in, such as 10mm");
  }
  return *length;
}

}  // namespace tessera::formats
