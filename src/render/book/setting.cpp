#include "render/book/setting.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "formats/text/lines.hpp"
#include "render/book/minimums.hpp"

namespace tessera::render::book {
namespace {

constexpr double running_line_ems = 2.4;

double em_of(const formats::BookStyle& style) {
  const double shorter = std::min(style.page.width, style.page.height);
  return std::max({std::sqrt(shorter) * 0.42, shorter / 70, style.large_print ? large_type : 0});
}

}  // namespace

Setting::Setting(const formats::BookStyle& book_style, const Typesetter& book_typesetter)
    : style(book_style),
      typesetter(book_typesetter),
      leftward(style.right_to_left.value_or(
          typesetter.measure({style.labels.puzzle, {}}).right_to_left)),
      finest(style.large_print ? Finest{1, large_type} : Finest{least_line, least_type}),
      em(em_of(style)),
      grey(style.large_print ? book_ink : 0x505050) {}

Frame Setting::frame(int page) const {
  const double above = margin + running_line_ems * em;
  return {margin + (spine_is_left(page) ? gutter : 0), above,
          style.page.width - 2 * margin - gutter, style.page.height - 2 * above};
}

Drawing Setting::blank_page() const {
  return {style.page.width, style.page.height, style.title, {}, {style.font, style.language},
          style.author};
}

double Setting::legible(double size) const {
  return std::max(size, finest.type);
}

Text Setting::shortened(Text text, double width) const {
  if (width_of(text) <= width) return text;
  const std::vector<std::string> lines = width > 2 * text.size
                                             ? typesetter.break_lines(text, width - 1.1 * text.size)
                                             : std::vector<std::string>();
  text.text = lines.empty() ? "" : lines.front() + "…";
  return text;
}

std::vector<Text> Setting::lines_of(const Text& text, double width) const {
  std::vector<Text> lines;
  for (const std::string_view paragraph : formats::split_lines(text.text)) {
    Text line{std::string(paragraph), {}, text.size, text.align, text.bold, text.colour};
    for (std::string& part : typesetter.break_lines(line, width)) {
      line.text = std::move(part);
      if (text.align != Align::centre) {
        line.align = typesetter.measure(line).right_to_left ? Align::right : Align::left;
      }
      line.at.x = line.align == Align::left ? 0 : line.align == Align::right ? width : width / 2;
      lines.push_back(line);
    }
  }
  return lines;
}

void Setting::draw_running_head(Drawing& page, int number, const std::string& section,
                                const std::string& title) const {
  const Frame area = frame(number);
  const double size = legible(em * 0.85);
  const double baseline = margin + size;
  Text on_left{title, {area.left, baseline}, size, Align::left, false, grey};
  Text on_right{title, {area.right(), baseline}, size, Align::right, false, grey};
  Text& outer = spine_is_left(number) ? on_right : on_left;
  const Text& inner = spine_is_left(number) ? on_left : on_right;
  outer = shortened({section, outer.at, size, outer.align, true, book_ink}, area.width);
  page.marks.emplace_back(outer);
  page.marks.emplace_back(shortened(inner, area.width - width_of(outer) - 2 * em));
  page.marks.emplace_back(rule(area.left, area.right(), baseline + 0.55 * size));
}

void Setting::draw_page_number(Drawing& page, int number) const {
  const Frame area = frame(number);
  const double size = legible(em * 0.85);
  const bool on_right = spine_is_left(number);
  page.marks.emplace_back(
      Text{std::to_string(number),
           {on_right ? area.right() : area.left, page.height - margin - 0.35 * size},
           size,
           on_right ? Align::right : Align::left});
}

Line Setting::rule(double from, double to, double y) const {
  return {{{from, y}, {to, y}}, false, finest.line, grey, Ends::flat};
}

bool is_in_english(const formats::BookStyle& style) {
  const std::string language = formats::lower_case(style.language.substr(0, 3));
  if (!language.empty()) return language == "en" || language == "en-" || language == "en_";
  const formats::BookLabels stock;
  return style.labels.answers == stock.answers && style.labels.contents == stock.contents;
}

std::string numbered(const std::string& one, const std::string& several, int first, int end) {
  const bool single = end - first == 1;
  const std::string numbers = single ? std::to_string(end) : fmt::format("{}–{}", first + 1, end);
  std::string label = single ? one : several;
  const std::size_t place = label.find("{}");
  if (place != std::string::npos) return label.replace(place, 2, numbers);
  return label.empty() ? numbers : label + ' ' + numbers;
}

std::string bare(const std::string& label) {
  std::string words = label;
  if (const std::size_t place = words.find("{}"); place != std::string::npos) words.erase(place, 2);
  return std::string(formats::trim(words));
}

std::string uncapitalised(std::string text) {
  return text.replace(0, 1, formats::lower_case(text.substr(0, 1)));
}

}  // namespace tessera::render::book
