#include "render/book/book.hpp"

#include <algorithm>
#include <limits>

#include <gmock/gmock.h>

#include "render/sudoku_grid.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::render {
namespace {

using sudoku::Level;
using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

double rough_width(const Text& text) {
  return 0.65 * text.size * static_cast<double>(text.text.size());
}

std::vector<BookPuzzle> puzzles_of(sudoku::Box box, int count) {
  std::vector<BookPuzzle> puzzles;
  sudoku::generate({.box = box, .levels = {Level::easy}}, 1, [&](const sudoku::Grid& puzzle) {
    puzzles.assign(count, {puzzle, sudoku::solve(puzzle).solution, Level::easy});
  });
  return puzzles;
}

std::vector<Drawing> pages_of(const std::vector<BookPuzzle>& puzzles, const BookStyle& style) {
  std::vector<Drawing> pages;
  lay_out_book(puzzles, style, rough_width, [&](const Drawing& page) { pages.push_back(page); });
  return pages;
}

template <class Kind>
std::vector<Kind> all_of(const Drawing& drawing) {
  std::vector<Kind> found;
  for (const auto& mark : drawing.marks) {
    if (const Kind* kind = std::get_if<Kind>(&mark)) found.push_back(*kind);
  }
  return found;
}

std::vector<std::string> texts_of(const Drawing& drawing) {
  std::vector<std::string> texts;
  for (const Text& text : all_of<Text>(drawing)) texts.push_back(text.text);
  return texts;
}

struct Extent {
  Point low{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
  Point high;

  void cover(Point point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
};

Extent ink_of(const Drawing& page) {
  Extent ink;
  for (const Line& line : all_of<Line>(page)) {
    for (const Point point : line.points) ink.cover(point);
  }
  for (const Text& text : all_of<Text>(page)) {
    const double left = text.at.x - rough_width(text) * static_cast<int>(text.align) / 2;
    ink.cover({left, text.at.y - 0.75 * text.size});
    ink.cover({left + rough_width(text), text.at.y});
  }
  return ink;
}

void expect_well_set(const Drawing& page) {
  const double margin = 0.37 * points_per_inch;
  const Extent ink = ink_of(page);
  EXPECT_GE(std::min(ink.low.x, ink.low.y), margin);
  EXPECT_LE(ink.high.x, page.width - margin);
  EXPECT_LE(ink.high.y, page.height - margin);

  std::vector<Line> frames = all_of<Line>(page);
  std::erase_if(frames, [](const Line& line) { return !line.closed; });
  for (std::size_t later = 0; later < frames.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const Point start = frames[later].points[0];
      const Point end = frames[earlier].points[2];
      EXPECT_TRUE(start.x > end.x || start.y > end.y) << "two grids overlap";
    }
  }
}

TEST(SudokuBook, TheRulesAndTheGridsUseTheBooksSymbols) {
  for (const auto& [symbols, words] : {std::pair{"ABCDEFG", "each of the letters A to F exactly"},
                                       {"0123AB", "the digits 0 to 3 and the letters A to B"},
                                       {"PLANET", "the symbols P, L, A, N, E, T"}}) {
    const std::vector<Drawing> pages = pages_of(puzzles_of({2, 3}, 1), {.symbols = symbols});
    std::string guide;
    for (const std::string& text : texts_of(pages.at(1))) guide += text + ' ';
    EXPECT_THAT(guide, testing::HasSubstr(words));
    const std::vector<std::string> answers = texts_of(pages.back());
    EXPECT_EQ(std::count(answers.begin(), answers.end(), std::string(1, symbols[5])), 6);
  }
}

TEST(SudokuBook, EveryPageKeepsItsMarginsAndItsGridsApart) {
  for (const sudoku::Box box : {sudoku::Box{2, 2}, {3, 3}, {3, 4}}) {
    const std::vector<BookPuzzle> puzzles = puzzles_of(box, 13);
    for (const PageSize size : {a4_page, {432, 648}, {792, 612}}) {
      for (const int per_page : {1, 2, 4, 6}) {
        const BookStyle style{std::string(40, 'W') + " and a long subtitle after it", size, 18,
                              per_page};
        for (const Drawing& page : pages_of(puzzles, style)) expect_well_set(page);
      }
    }
  }
}

TEST(SudokuBook, TheGutterAndThePageNumberAreMirrored) {
  const std::vector<Drawing> pages = pages_of(puzzles_of({3, 3}, 4), {.gutter = 30});
  const Extent right_hand = ink_of(pages[2]);
  const Extent left_hand = ink_of(pages[3]);
  EXPECT_NEAR(right_hand.low.x - left_hand.low.x, 30, 0.01);
  EXPECT_NEAR(right_hand.low.x, a4_page.width - left_hand.high.x, 0.01);
  for (const int number : {3, 4}) {
    const std::vector<Text> texts = all_of<Text>(pages[number - 1]);
    const Text& lowest =
        *std::max_element(texts.begin(), texts.end(),
                          [](const Text& one, const Text& other) { return one.at.y < other.at.y; });
    EXPECT_EQ(lowest.text, std::to_string(number));
    EXPECT_EQ(lowest.at.x > a4_page.width / 2, number == 3);
  }
}

TEST(SudokuBook, TheContentsPointToEachLevelAndToTheAnswers) {
  std::vector<BookPuzzle> puzzles = puzzles_of({3, 3}, 9);
  puzzles[8].level = Level::hard;
  const std::vector<Drawing> pages = pages_of(puzzles, {.title = "Mine", .per_page = 4});
  ASSERT_EQ(pages.size(), 6);
  EXPECT_THAT(texts_of(pages[0]), IsSupersetOf({"Mine", "9 puzzles, easy to hard"}));
  const std::vector<std::string> guide = texts_of(pages[1]);
  EXPECT_THAT(
      std::vector(guide.end() - 6, guide.end()),
      testing::ElementsAre("Easy: puzzles 1–8", "3", "Hard: puzzle 9", "5", "Answers", "6"));
  EXPECT_THAT(texts_of(pages[4]), IsSupersetOf({"Puzzle 9", "Hard"}));
  EXPECT_THAT(texts_of(pages[5]), Contains("Answers 1–9"));
}

TEST(SudokuBook, TheAnswersCanBeLeftOut) {
  const std::vector<Drawing> pages = pages_of(puzzles_of({3, 3}, 3), {.answers = false});
  EXPECT_EQ(pages.size(), 4);
  EXPECT_THAT(texts_of(pages[1]), Not(Contains("Answers")));
}

TEST(SudokuBook, RefusesGridsTooSmallToRead) {
  EXPECT_THROW(check_book_fits({.page = {432, 648}, .per_page = 6}, 25), InputError);
  EXPECT_NO_THROW(check_book_fits({.page = {432, 648}}, 25));
}

TEST(SudokuDrawing, ShowsTheDigitsInOrderWithTheCluesBold) {
  const BookPuzzle entry = puzzles_of({3, 4}, 1)[0];
  const std::vector<Text> digits = all_of<Text>(sudoku_drawing(entry.puzzle, entry.solution));
  ASSERT_EQ(digits.size(), 144);
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    EXPECT_EQ(std::stoi(digits[cell].text, nullptr, 13), entry.solution.cells[cell]);
    EXPECT_EQ(digits[cell].bold, entry.puzzle.cells[cell] != 0);
  }
}

}  // namespace
}  // namespace tessera::render
