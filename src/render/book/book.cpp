#include "render/book/book.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/book/front_matter.hpp"
#include "render/book/page.hpp"
#include "render/printable.hpp"
#include "render/sudoku_grid.hpp"
#include "tessera/error.hpp"

namespace tessera::render {
namespace {

using namespace book;

constexpr int first_puzzle_page = 3;

// The sides of cells.
constexpr double least_cell = 3 * points_per_mm;
constexpr double answer_cell = 4 * points_per_mm;
constexpr double writing_cell = 8 * points_per_mm;

/// Enough for a caption, in ems.
constexpr double least_side = 8;

/// The first of `counts` at which cells are this large, or else 1.
int most_per_page(const BookStyle& style, int grid_size, std::initializer_list<int> counts,
                  double cell) {
  const Frame frame = frame_of(style, 1);
  const auto* found = std::find_if(counts.begin(), counts.end(), [&](int count) {
    return slots_in(frame, count, grid_size).side >=
           std::max(cell * grid_size, least_side * frame.em);
  });
  return found == counts.end() ? 1 : *found;
}

int puzzles_per_page(const BookStyle& style, int grid_size) {
  return style.per_page.value_or(most_per_page(style, grid_size, {2}, writing_cell));
}

int largest_size(std::span<const BookPuzzle> puzzles) {
  int size = 0;
  for (const BookPuzzle& entry : puzzles) size = std::max(size, entry.puzzle.box.size());
  return size;
}

/// The level in words and as one to five inked squares, ending at `end`.
void draw_level(Drawing& page, sudoku::Level level, Point end, double em) {
  const double side = em * 0.55;
  const double pitch = em * 0.8;
  double x = end.x - side;
  for (auto pip = sudoku::all_levels.rbegin(); pip != sudoku::all_levels.rend();
       ++pip, x -= pitch) {
    page.marks.emplace_back(square({x, end.y - side}, side, *pip <= level ? ink : pale));
  }
  page.marks.emplace_back(
      Text{level_title(level), {x + side * 0.6, end.y}, em, Align::right, false, grey});
}

class Paginator {
 public:
  Paginator(std::span<const BookPuzzle> puzzles, const BookStyle& style,
            const TextWidth& text_width)
      : puzzles_(puzzles),
        style_(style),
        text_width_(text_width),
        grid_size_(largest_size(puzzles)),
        per_page_(puzzles_per_page(style, grid_size_)),
        answers_per_page_(
            std::max(per_page_, most_per_page(style, grid_size_, {12, 6, 4, 2}, answer_cell))) {
    check_book_fits(style, grid_size_);
  }

  void deliver_pages(const std::function<void(const Drawing&)>& deliver) {
    Drawing page = blank_page();
    draw_title_page(page, frame_of(style_, 1), puzzles_, text_width_);
    deliver(page);
    page = blank_page();
    draw_guide_page(page, frame_of(style_, 2), puzzles_, style_.symbols, contents(), text_width_);
    deliver(page);

    int number = first_puzzle_page;
    for (int first = 0; first < count(); first += per_page_) {
      deliver(grids_page(number++, first, false));
    }
    for (int first = 0; style_.answers && first < count(); first += answers_per_page_) {
      deliver(grids_page(number++, first, true));
    }
  }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(puzzles_.size()); }
  [[nodiscard]] int page_of(int puzzle) const { return first_puzzle_page + puzzle / per_page_; }
  [[nodiscard]] Drawing blank_page() const {
    return {style_.page.width, style_.page.height, printable(style_.title), {}};
  }

  /// A line a level if the puzzles are in order of level, and otherwise one for them all.
  [[nodiscard]] std::vector<ContentsLine> contents() const {
    const auto easier = [](const BookPuzzle& one, const BookPuzzle& other) {
      return one.level < other.level;
    };
    std::vector<ContentsLine> lines;
    if (std::is_sorted(puzzles_.begin(), puzzles_.end(), easier)) {
      for (int first = 0, end = 0; first < count(); first = end) {
        while (end < count() && puzzles_[end].level == puzzles_[first].level) ++end;
        lines.push_back(
            {level_title(puzzles_[first].level) + ": " + range_name("puzzle", first, end),
             page_of(first)});
      }
    } else {
      lines.push_back({range_name("Puzzle", 0, count()), first_puzzle_page});
    }
    if (style_.answers) lines.push_back({"Answers", page_of(count() - 1) + 1});
    return lines;
  }

  /// "Puzzle 7" or "Puzzles 7–12".
  static std::string range_name(std::string_view noun, int first, int end) {
    if (end - first == 1) return fmt::format("{} {}", noun, end);
    return fmt::format("{}s {}–{}", noun, first + 1, end);
  }

  /// The section and the page number stand at the outer edge, the title by the spine.
  void draw_running_lines(Drawing& page, const Frame& frame, int number,
                          std::string section) const {
    const bool right_hand = number % 2 == 1;
    const double outer = right_hand ? frame.right() : frame.left;
    const double inner = right_hand ? frame.left : frame.right();
    const Align outward = right_hand ? Align::right : Align::left;
    const Align inward = right_hand ? Align::left : Align::right;
    const double size = frame.em * 0.85;
    const double head = frame.top - 1.7 * frame.em;

    const Text section_text{std::move(section), {outer, head}, size, outward, true, ink};
    const double room = frame.width - text_width_(section_text) - 2 * frame.em;
    page.marks.emplace_back(section_text);
    page.marks.emplace_back(
        shortened({page.title, {inner, head}, size, inward, false, grey}, room, text_width_));
    page.marks.emplace_back(
        horizontal(frame.left, frame.right(), head + 0.6 * frame.em, 0.4, grey));
    page.marks.emplace_back(Text{std::to_string(number),
                                 {outer, frame.bottom() + 2.4 * frame.em},
                                 size,
                                 outward,
                                 false,
                                 ink});
  }

  [[nodiscard]] Drawing grids_page(int number, int first, bool answers) const {
    const Frame frame = frame_of(style_, number);
    const Slots slots = slots_in(frame, answers ? answers_per_page_ : per_page_, grid_size_);
    const int end = std::min(count(), first + static_cast<int>(slots.corners.size()));
    const double em = std::min(frame.em * (answers ? 0.9 : 1.15), slots.side / 16);

    Drawing page = blank_page();
    draw_running_lines(page, frame, number, range_name(answers ? "Answer" : "Puzzle", first, end));
    for (int index = first; index < end; ++index) {
      const auto& [puzzle, solution, level] = puzzles_[index];
      const Point corner = slots.corners[index - first];
      const double baseline = corner.y - 0.55 * em;
      page.marks.emplace_back(Text{
          fmt::format("Puzzle {}", index + 1), {corner.x, baseline}, em, Align::left, true, ink});
      if (!answers) draw_level(page, level, {corner.x + slots.side, baseline}, em * 0.85);
      draw_sudoku(page, puzzle, answers ? solution : puzzle, corner, slots.side, style_.symbols);
    }
    return page;
  }

  std::span<const BookPuzzle> puzzles_;
  const BookStyle& style_;
  const TextWidth& text_width_;
  int grid_size_;
  int per_page_;
  int answers_per_page_;
};

}  // namespace

void check_book_fits(const BookStyle& style, int grid_size) {
  const int per_page = puzzles_per_page(style, grid_size);
  if (slots_in(frame_of(style, 1), per_page, grid_size).side >= least_cell * grid_size) return;
  throw InputError(
      fmt::format("at {0} to a page, the cells of a {1}x{1} grid would be under 3 mm; use {2}a "
                  "larger page or a "
                  "narrower gutter",
                  per_page, grid_size, per_page > 1 ? "fewer to a page, " : ""));
}

void lay_out_book(std::span<const BookPuzzle> puzzles, const BookStyle& style,
                  const TextWidth& text_width, const std::function<void(const Drawing&)>& deliver) {
  Paginator(puzzles, style, text_width).deliver_pages(deliver);
}

}  // namespace tessera::render
