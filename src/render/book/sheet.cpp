#include "render/book/sheet.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "render/book/figure.hpp"

namespace tessera::render::book {
namespace {

constexpr double largest_book_cell = 80;
constexpr double least_book_cell = 3 * formats::points_per_mm;

// In ems.
constexpr double caption_room = 1.9;
constexpr double figure_gap = 2.3;
constexpr double least_caption_width = 8;
constexpr double least_note_width = 22;
constexpr double note_leading = 1.3;

double note_size(const Setting& setting) {
  return setting.legible(setting.em * 0.9);
}

double widest_figure(const Sheet& sheet) {
  double width = 0;
  for (const BookEntry& entry : sheet.entries) {
    const Figure& figure = sheet.figure_of(entry);
    width = std::max(width, figure.width * sheet.cell_of(figure));
  }
  return width;
}

}  // namespace

double Sheet::cell_of(const Figure& figure) const {
  return std::min({width / figure.width, height / figure.height, largest_book_cell});
}

const std::vector<Text>& SheetSetter::note_lines(const std::string& note, double width) {
  const auto [found, is_new] = notes_.try_emplace({note, width});
  if (is_new) found->second = setting_.lines_of({note, {}, note_size(setting_)}, width);
  return found->second;
}

std::size_t SheetSetter::longest_note(const Sheet& sheet, double width) {
  std::size_t lines = 0;
  for (const BookEntry& entry : sheet.entries) {
    if (!entry.note.empty()) lines = std::max(lines, note_lines(entry.note, width).size());
  }
  return lines;
}

void SheetSetter::size_figures(Sheet& sheet) {
  const Frame frame = setting_.frame(1);
  const double em = setting_.em;
  sheet.width = (frame.width - (sheet.columns - 1) * figure_gap * em) / sheet.columns;
  const double room =
      (frame.height - (sheet.rows - 1) * figure_gap * em) / sheet.rows - caption_room * em;
  sheet.height = room;

  // A note is wider than its figure only to save lines, and the figure shrinks as they grow.
  while (!sheet.answers && sheet.width > em) {
    sheet.note_width = std::max(widest_figure(sheet), std::min(sheet.width, least_note_width * em));
    const std::size_t lines = longest_note(sheet, sheet.note_width);
    if (const double flush = widest_figure(sheet);
        flush > em && longest_note(sheet, flush) == lines) {
      sheet.note_width = flush;
    }
    const double needed = lines == 0 ? 0 : (lines * note_leading + 0.6) * note_size(setting_);
    if (needed <= sheet.note_height) break;
    sheet.note_height = needed;
    sheet.height = room - needed;
  }

  sheet.least_cell = sheet.least_type = std::numeric_limits<double>::infinity();
  for (const BookEntry& entry : sheet.entries) {
    const Figure& figure = sheet.figure_of(entry);
    const double cell = sheet.cell_of(figure);
    sheet.least_cell = std::min(sheet.least_cell, cell);
    if (figure.type > 0) sheet.least_type = std::min(sheet.least_type, figure.type * cell);
  }
}

Sheet SheetSetter::best_arrangement(std::span<const BookEntry> entries, bool answers, int count) {
  Sheet best;
  for (int columns = 1; columns <= count; ++columns) {
    Sheet sheet{entries.first(std::min<std::size_t>(count, entries.size())), answers,
                (count + columns - 1) / columns, columns};
    size_figures(sheet);
    if (columns == 1 || sheet.least_cell > best.least_cell) best = sheet;
  }
  return best;
}

void SheetSetter::check_legible(const Sheet& sheet, int count, int first) const {
  const bool cells_fit = sheet.least_cell >= least_book_cell;
  if (cells_fit && (!setting_.style.large_print || sheet.least_type >= setting_.finest.type))
    return;
  throw TooSmall(fmt::format(
      "at {} to a page, the {} of the {}{} would be under {}; use {}{}a larger page or a narrower "
      "gutter",
      count, cells_fit ? "type" : "cells", sheet.answers ? "answers" : "puzzles",
      first > 0 ? fmt::format(" from number {}", first + 1) : "",
      cells_fit ? "the 16 pt of large print" : "3 mm", count > 1 ? "fewer to a page, " : "",
      sheet.note_height > 0 ? "shorter rules under each, " : ""));
}

std::vector<Sheet> SheetSetter::share_out(std::span<const BookEntry> entries, int first,
                                          bool answers, const std::vector<int>& counts,
                                          double roomy_cell) {
  std::vector<Sheet> sheets;
  while (!entries.empty()) {
    for (const int& count : counts) {
      const Sheet sheet = best_arrangement(entries, answers, count);
      const bool is_roomy = sheet.least_cell >= roomy_cell &&
                            sheet.least_type >= setting_.finest.type &&
                            widest_figure(sheet) >= least_caption_width * setting_.em;
      if (!is_roomy && &count != &counts.back()) continue;
      check_legible(sheet, count, first);
      sheets.push_back(sheet);
      break;
    }
    first += static_cast<int>(sheets.back().entries.size());
    entries = entries.subspan(sheets.back().entries.size());
  }
  return sheets;
}

void SheetSetter::draw_caption(Drawing& page, const Frame& above, const BookEntry& entry,
                               bool answer, int index) const {
  const formats::BookLabels& labels = setting_.style.labels;
  const double size =
      setting_.legible(std::min(setting_.em * (answer ? 0.9 : 1.15), above.width / 16));
  const auto at = [&](double offset) {
    return Point{setting_.along(above, offset), above.top - 0.55 * size};
  };
  Text number{numbered(labels.puzzle, "", index, index + 1), at(0), size, setting_.start(), true};
  if (setting_.width_of(number) > above.width) number.text = std::to_string(index + 1);
  page.marks.emplace_back(number);
  if (answer) return;

  // The level is in words and as one to five inked squares, as far as there is room for them.
  const double taken = setting_.width_of(number) + 0.7 * size;
  const double small = setting_.legible(size * 0.85);
  Text level{labels.levels.at(entry.level), {}, small, setting_.end(), false, setting_.grey};
  const double pitch = 0.8 * small;
  const double side = 0.55 * small;
  const int levels = static_cast<int>(labels.levels.size());
  double end = above.width;
  const Text name{entry.name, at(taken), small, setting_.start()};
  const double named = name.text.empty() ? 0 : setting_.width_of(name) + size;
  if (taken + named + setting_.width_of(level) + (levels + 0.3) * pitch <= end) {
    for (int pip = levels - 1; pip >= 0; --pip, end -= pitch) {
      const Point foot = at(end - side / 2);
      page.marks.emplace_back(square({foot.x - side / 2, foot.y - side}, side,
                                     pip <= entry.level ? book_ink : book_pale));
    }
    end -= 0.3 * pitch;
  }
  level.at = at(end);
  level = setting_.shortened(level, end - taken);
  page.marks.emplace_back(level);
  if (named > 0 && taken + named + setting_.width_of(level) <= end) page.marks.emplace_back(name);
}

void SheetSetter::draw(Drawing& page, const Frame& frame, const Sheet& sheet, int first) {
  const double gap = figure_gap * setting_.em;
  const double caption = caption_room * setting_.em;
  const double width = std::max(widest_figure(sheet), sheet.note_width);
  double height = 0;
  for (const BookEntry& entry : sheet.entries) {
    const Figure& figure = sheet.figure_of(entry);
    height = std::max(height, caption + figure.height * sheet.cell_of(figure) + sheet.note_height);
  }
  // Spare room is shared out between the gaps and the edges.
  const double spare_x = (frame.width + gap - sheet.columns * (width + gap)) / (sheet.columns + 1);
  const double spare_y = (frame.height + gap - sheet.rows * (height + gap)) / (sheet.rows + 1);

  for (int index = 0; index < std::ssize(sheet.entries); ++index) {
    const BookEntry& entry = sheet.entries[index];
    const Figure& figure = sheet.figure_of(entry);
    const double cell = sheet.cell_of(figure);
    const int row = index / sheet.columns;
    const double middle = setting_.along(
        frame, spare_x + index % sheet.columns * (width + gap + spare_x) + width / 2);
    const Frame area{middle - figure.width * cell / 2,
                     frame.top + spare_y + caption + row * (height + gap + spare_y),
                     figure.width * cell, figure.height * cell};
    draw_caption(page, area, entry, sheet.answers, first + index);
    figure.draw(page, {area.left, area.top}, cell, setting_.finest);
    if (sheet.answers || entry.note.empty()) continue;
    double baseline = area.bottom() + 0.25 * note_size(setting_);
    for (Text line : note_lines(entry.note, sheet.note_width)) {
      baseline += note_leading * line.size;
      line.at = {line.at.x + middle - sheet.note_width / 2, baseline};
      page.marks.emplace_back(std::move(line));
    }
  }
}

}  // namespace tessera::render::book
