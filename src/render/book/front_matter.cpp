#include "render/book/front_matter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/book/figure.hpp"

namespace tessera::render::book {
namespace {

constexpr double display_leading = 1.25;

/// "120 puzzles, easy to hard".
std::string stock_subtitle(const Book& book, const formats::BookStyle& style) {
  if (!is_in_english(style)) return "";
  std::vector<int> levels;
  for (const BookSection& section : book.sections) {
    for (const BookEntry& entry : section.entries) levels.push_back(entry.level);
  }
  const auto [easiest, hardest] = std::minmax_element(levels.begin(), levels.end());
  const formats::BookLabels& labels = style.labels;
  const std::string noun = uncapitalised(bare(levels.size() == 1 ? labels.puzzle : labels.puzzles));
  const std::string first = uncapitalised(labels.levels.at(*easiest));
  if (*easiest == *hardest) return fmt::format("{} {} {}", levels.size(), first, noun);
  return fmt::format("{} {}, {} to {}", levels.size(), noun, first,
                     uncapitalised(labels.levels.at(*hardest)));
}

bool splits_a_word(Text text, double width, const Setting& setting) {
  const std::string all = text.text;
  for (std::size_t start = 0, end = 0; start < all.size(); start = end + 1) {
    end = std::min(all.find_first_of(" \n", start), all.size());
    text.text = all.substr(start, end - start);
    if (setting.width_of(text) > width) return true;
  }
  return false;
}

/// Centres lines in a box, in type small enough for it, at its foot or else at its top.
void draw_fitted(FramedMarks& marks, Text text, const Frame& box, bool at_foot,
                 const Setting& setting) {
  const double first_size = text.size;
  std::vector<Text> lines;
  for (double size = first_size;; size *= 0.93) {
    text.size = setting.legible(size);
    lines = setting.lines_of(text, box.width);
    const std::size_t most = std::max(1.0, box.height / (text.size * display_leading));
    if (size <= setting.finest.type && lines.size() > most) {
      lines.resize(most);
      lines.back().text += "…";
      lines.back() = setting.shortened(lines.back(), box.width);
    }
    const bool is_small = size <= setting.legible(first_size / 2);
    if (lines.size() <= most && (is_small || !splits_a_word(text, box.width, setting))) break;
  }
  const double pitch = text.size * display_leading;
  double top = at_foot ? box.bottom() - lines.size() * pitch : box.top;
  for (Text& line : lines) {
    line.at = {box.left + line.at.x, top + text.size};
    marks.emplace_back(std::move(line));
    top += pitch;
  }
}

FramedMarks title_page(const Book& book, const Setting& setting) {
  const formats::BookStyle& style = setting.style;
  const double width = setting.frame(1).width;
  const double height = setting.frame(1).height;
  const double unit = std::min(width, height * 0.72);
  const auto band = [&](double from, double to) {
    return Frame{width * 0.04, height * from, width * 0.92, height * (to - from)};
  };
  Drawing page;
  draw_fitted(page.marks, {style.title, {}, unit / 7.5, Align::centre, true}, band(0, 0.335), true,
              setting);
  Line rule = setting.rule(width / 2 - unit / 7, width / 2 + unit / 7, height * 0.36);
  rule.width = unit / 250;
  page.marks.emplace_back(rule);
  const std::string subtitle = style.subtitle.value_or(stock_subtitle(book, style));
  draw_fitted(page.marks, {subtitle, {}, unit / 23, Align::centre, false, setting.grey},
              band(0.39, 0.55), false, setting);

  const Figure& emblem = book.emblem;
  if (emblem.draw) {
    const double cell = unit * 0.34 / std::max(emblem.width, emblem.height);
    if (emblem.type == 0 || emblem.type * cell >= setting.finest.type) {
      emblem.draw(page,
                  {(width - emblem.width * cell) / 2, height * 0.7 - emblem.height * cell / 2},
                  cell, setting.finest);
    }
  }
  draw_fitted(page.marks, {style.author, {}, unit / 19, Align::centre}, band(0.85, 1), true,
              setting);
  return page.marks;
}

/// The notice stands at the foot of its page.
void add_copyright(std::vector<TextPage>& pages, const Setting& setting) {
  Prose notice(setting, setting.legible(setting.em * 0.9));
  notice.add_text("", setting.style.copyright);
  for (const FramedMarks& marks : notice.pages()) {
    Drawing page;
    place(page, marks, {0, notice.pages().size() == 1 ? std::max(0.0, notice.room()) : 0});
    pages.push_back({std::move(page.marks), false});
  }
}

}  // namespace

std::vector<TextPage> front_matter(const Book& book, const Setting& setting,
                                   std::vector<ContentsLine> contents) {
  const formats::BookStyle& style = setting.style;
  std::vector<TextPage> pages;
  if (style.title_page) pages.push_back({title_page(book, setting), false});
  add_copyright(pages, setting);

  Prose guide(setting, Prose::reading_size(setting));
  guide.add_text(style.labels.introduction, style.introduction);
  guide.add_text(style.labels.how_to_play, style.rules.value_or(book.rules));
  // The contents must know how many pages they take themselves.
  Prose trial = guide;
  if (style.contents) trial.add_contents(style.labels.contents, contents);
  std::size_t count = pages.size() + trial.pages().size();
  if (style.title_page) count += count % 2;  // The puzzles start on the front of a leaf.

  for (ContentsLine& line : contents) line.page += static_cast<int>(count);
  if (style.contents) guide.add_contents(style.labels.contents, contents);
  for (const FramedMarks& marks : guide.pages()) pages.push_back({marks});
  pages.resize(count, {{}, false});
  return pages;
}

}  // namespace tessera::render::book
