#include "render/book/prose.hpp"

#include <algorithm>
#include <utility>

#include "formats/text/lines.hpp"

namespace tessera::render::book {
namespace {

// In ems.
constexpr double prose_leading = 1.5;
constexpr double contents_leading = 1.8;
constexpr double longest_measure = 36;

}  // namespace

Prose::Prose(const Setting& setting, double size) : setting_(setting), size_(size) {
  const Frame frame = setting.frame(1);
  const double width = std::min(frame.width, longest_measure * reading_size(setting));
  column_ = {(frame.width - width) / 2, 0, width, frame.height};
}

double Prose::reading_size(const Setting& setting) {
  const Frame frame = setting.frame(1);
  return setting.legible(std::min({setting.em * 1.15, frame.height / 32, frame.width / 24}));
}

void Prose::make_room(double height) {
  if (!pages_.empty() && (height <= room() || y_ == 0)) return;
  pages_.emplace_back();
  y_ = 0;
}

void Prose::add_line(Text line, double height) {
  make_room(height);
  line.at = {column_.left + line.at.x, y_ + line.size};
  pages_.back().emplace_back(std::move(line));
  y_ += height;
}

void Prose::add_heading(const std::string& heading, double height_below) {
  const double size = size_ * 1.4;
  const std::vector<Text> lines =
      setting_.lines_of({heading, {}, size, Align::left, true}, column_.width);
  if (y_ > 0) y_ += 1.8 * size_;
  if (lines.empty()) return;
  make_room(lines.size() * 1.3 * size + 1.3 * size_ + height_below);
  for (const Text& line : lines) add_line(line, 1.3 * size);
  pages_.back().emplace_back(setting_.rule(column_.left, column_.right(), y_ + 0.3 * size_));
  y_ += 1.3 * size_;
}

void Prose::add_text(const std::string& heading, const std::string& text) {
  if (text.find_first_not_of(" \n") == std::string::npos) return;
  const double height = prose_leading * size_;
  add_heading(heading, 3 * height);
  for (const std::string_view paragraph : formats::split_lines(text)) {
    if (formats::trim(paragraph).empty()) {
      if (y_ > 0) y_ += height / 2;
      continue;
    }
    const std::vector<Text> lines =
        setting_.lines_of({std::string(paragraph), {}, size_}, column_.width);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      // Neither the first nor the last line of a paragraph stands alone on a page.
      const std::size_t left = lines.size() - index;
      if (index == 0 || left == 2) make_room((left <= 3 ? left : 2) * height);
      add_line(lines[index], height);
    }
  }
}

void Prose::add_contents(const std::string& heading, std::span<const ContentsLine> lines) {
  const double height = contents_leading * size_;
  add_heading(heading, std::min<std::size_t>(lines.size(), 8) * height);
  const Frame from_zero{0, 0, column_.width, 0};
  for (const ContentsLine& line : lines) {
    make_room(height);
    const std::vector<std::string> parts =
        setting_.typesetter.break_lines({line.text, {}, size_}, column_.width - 3.5 * size_);
    for (const std::string& part : parts) {
      add_line({part, {setting_.along(from_zero, 0), 0}, size_, setting_.start()},
               &part == &parts.back() ? 0 : prose_leading * size_);
    }
    pages_.back().emplace_back(Text{std::to_string(line.page),
                                    {setting_.along(column_, column_.width), y_ + size_},
                                    size_,
                                    setting_.end()});
    y_ += height;
  }
}

}  // namespace tessera::render::book
