#include "render/book/front_matter.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/sudoku/symbols.hpp"

namespace tessera::render::book {
namespace {

constexpr double leading = 1.5;  ///< In ems.

/// Writes the lines downward from `text.at`, and returns the baseline after the last.
double write_lines(Drawing& page, Text text, const std::vector<std::string>& lines,
                   double spacing) {
  for (const std::string& line : lines) {
    text.text = line;
    page.marks.emplace_back(text);
    text.at.y += text.size * spacing;
  }
  return text.at.y;
}

/// Shrinks the title until its lines fit in this width and height, and returns them.
std::vector<std::string> fit_title(Text& title, double width, double height,
                                   const TextWidth& text_width) {
  for (;; title.size *= 0.93) {
    std::vector<std::string> lines = wrapped(title, width, text_width);
    const auto is_narrow = [&](const std::string& line) {
      return text_width({line, {}, title.size, title.align, title.bold}) <= width;
    };
    if (lines.size() * title.size * 1.2 <= height &&
        std::all_of(lines.begin(), lines.end(), is_narrow)) {
      return lines;
    }
  }
}

/// "120 puzzles, easy to hard".
std::string subtitle_of(std::span<const BookPuzzle> puzzles) {
  const auto [easiest, hardest] = std::minmax_element(
      puzzles.begin(), puzzles.end(),
      [](const BookPuzzle& one, const BookPuzzle& other) { return one.level < other.level; });
  if (easiest->level == hardest->level) {
    return fmt::format("{} {} puzzle{}", puzzles.size(), level_name(easiest->level),
                       puzzles.size() == 1 ? "" : "s");
  }
  return fmt::format("{} puzzles, {} to {}", puzzles.size(), level_name(easiest->level),
                     level_name(hardest->level));
}

/// A box of nine cells with five of them inked.
void draw_emblem(Drawing& page, Point centre, double side) {
  const double pitch = side / 3;
  const double half = pitch * 0.42;
  for (int cell = 0; cell < 9; ++cell) {
    const int row = cell / 3;
    const double x = centre.x + (cell % 3 - 1) * pitch;
    const double y = centre.y + (row - 1) * pitch;
    const bool inked = cell % 2 == 0;
    page.marks.emplace_back(square({x - half, y - half}, 2 * half, inked ? ink : pale));
    if (!inked) continue;
    page.marks.emplace_back(Text{
        std::to_string(cell + 1), {x, y + pitch * 0.18}, pitch / 2, Align::centre, true, 0xFFFFFF});
  }
}

/// "the digits 1 to 9 and the letter A", or "the symbols W, O, R, D".
std::string name_of_symbols(std::string_view symbols) {
  std::vector<std::string> runs;
  for (std::size_t start = 0, end = 1; start < symbols.size(); start = end++) {
    while (end < symbols.size() && symbols[end] == symbols[end - 1] + 1) ++end;
    const char* kind = symbols[start] <= '9' ? "digit" : "letter";
    runs.push_back(end - start == 1
                       ? fmt::format("the {} {}", kind, symbols[start])
                       : fmt::format("the {}s {} to {}", kind, symbols[start], symbols[end - 1]));
  }
  if (runs.size() > 2) return fmt::format("the symbols {}", fmt::join(symbols, ", "));
  return fmt::format("{}", fmt::join(runs, " and "));
}

std::string symbols_of(std::span<const BookPuzzle> puzzles, std::string_view symbols) {
  const auto [smallest, largest] = std::minmax_element(
      puzzles.begin(), puzzles.end(), [](const BookPuzzle& one, const BookPuzzle& other) {
        return one.puzzle.box.size() < other.puzzle.box.size();
      });
  const int size = largest->puzzle.box.size();
  if (smallest->puzzle.box.size() == size) return name_of_symbols(symbols.substr(0, size));
  return fmt::format("the grid’s symbols ({}, as many as a row has cells)",
                     symbols == formats::sudoku_symbols
                         ? "1 to 9, then A, B, C and so on"
                         : "the first of " + name_of_symbols(symbols.substr(0, size)));
}

double draw_heading(Drawing& page, const Frame& frame, std::string text, double y) {
  page.marks.emplace_back(
      Text{std::move(text), {frame.left, y}, frame.em * 1.5, Align::left, true, ink});
  page.marks.emplace_back(horizontal(frame.left, frame.right(), y + frame.em * 0.8, 0.6, ink));
  return y + frame.em * 2.7;
}

}  // namespace

void draw_title_page(Drawing& page, const Frame& frame, std::span<const BookPuzzle> puzzles,
                     const TextWidth& text_width) {
  const double unit = std::min(frame.width, frame.height * 0.72);
  const double rule_y = frame.top + frame.height * 0.36;
  Text title{page.title, {frame.centre(), 0}, unit / 7.5, Align::centre, true, ink};
  const auto lines = fit_title(title, frame.width * 0.92, frame.height * 0.3, text_width);
  title.at.y = rule_y - unit * 0.07 - title.size * 1.2 * (std::ssize(lines) - 1);
  write_lines(page, title, lines, 1.2);
  page.marks.emplace_back(
      horizontal(frame.centre() - unit / 7, frame.centre() + unit / 7, rule_y, unit / 250, ink));
  page.marks.emplace_back(Text{subtitle_of(puzzles),
                               {frame.centre(), rule_y + unit * 0.095},
                               unit / 23,
                               Align::centre,
                               false,
                               grey});
  draw_emblem(page, {frame.centre(), frame.top + frame.height * 0.72}, unit * 0.34);
}

void draw_guide_page(Drawing& page, const Frame& page_frame, std::span<const BookPuzzle> puzzles,
                     std::string_view symbols, std::span<const ContentsLine> contents,
                     const TextWidth& text_width) {
  // A measure of some 70 characters, in type small enough for the longest text on the least page.
  Frame frame = page_frame;
  frame.em = std::min({frame.em * 1.15, frame.height / 32, frame.width / 24});
  frame.width = std::min(frame.width, 36 * frame.em);
  frame.left = page_frame.centre() - frame.width / 2;

  double y = frame.top + std::max(0.0, (frame.height - 32 * frame.em) / 4) + frame.em;
  y = draw_heading(page, frame, "How to play", y);
  const Text rules{fmt::format("Fill the empty cells so that every row, every column and every "
                               "outlined box holds each of {} exactly once. Every puzzle has one "
                               "solution.",
                               symbols_of(puzzles, symbols)),
                   {frame.left, y},
                   frame.em,
                   Align::left,
                   false,
                   ink};
  y = write_lines(page, rules, wrapped(rules, frame.width, text_width), leading);

  y = draw_heading(page, frame, "Contents", y + 3 * frame.em);
  for (const auto& [text, page_number] : contents) {
    page.marks.emplace_back(Text{text, {frame.left, y}, frame.em, Align::left, false, ink});
    page.marks.emplace_back(
        Text{std::to_string(page_number), {frame.right(), y}, frame.em, Align::right, false, ink});
    y += frame.em * 1.8;
  }
}

}  // namespace tessera::render::book
