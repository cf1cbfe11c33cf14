#include "render/sudoku/book.hpp"

#include <algorithm>
#include <limits>
#include <sstream>

#include <gmock/gmock.h>

#include "formats/text/decode.hpp"
#include "render/marks_in.hpp"
#include "render/sudoku/picture.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_generate.hpp"

namespace tessera::render {
namespace {

using formats::BookStyle;
using formats::PageSize;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

constexpr PageSize trade_page = {432, 648};
constexpr PageSize letter_page = {612, 792};

/// Every character is as wide as any other, and Hebrew runs from the right.
TextExtent rough_extent(const Text& text) {
  const auto length =
      text.text.size() < 2 ? text.text.size() : formats::split_characters(text.text).size();
  return {0.62 * text.size * length, 0.73 * text.size, 0, text.text.starts_with('\xD7')};
}

std::vector<std::string> rough_lines(const Text& text, double width) {
  const std::size_t most = std::max(1.0, width / (0.62 * text.size));
  std::vector<std::string> lines(1);
  std::istringstream words(text.text);
  for (std::string word; words >> word;) {
    if (!lines.back().empty() && lines.back().size() + 1 + word.size() > most) lines.emplace_back();
    for (; word.size() > most; word.erase(0, most)) {
      lines.back() = word.substr(0, most);
      lines.emplace_back();
    }
    lines.back() += (lines.back().empty() ? "" : " ") + word;
  }
  return lines;
}

const Typesetter rough_typesetter = {rough_extent, rough_lines};

SudokuSection section_of(sudoku::Box box, int count) {
  SudokuSection section;
  sudoku::generate(
      {.box = box, .levels = {sudoku::Level::easy}}, 1, [&](const sudoku::Grid& puzzle) {
        section.puzzles.assign(count, {puzzle, "", sudoku::solve(puzzle).solution.cells});
      });
  return section;
}

struct Printed {
  std::vector<Drawing> pages;
  std::vector<std::string> warnings;
};

Printed printed(const Book& book, const BookStyle& style) {
  Printed result;
  result.warnings = lay_out_pages(book, style, rough_typesetter,
                                  [&](const Drawing& page) { result.pages.push_back(page); });
  return result;
}

Printed printed(const std::vector<SudokuSection>& sections, const BookStyle& style) {
  return printed(SudokuBook(sections, style, rough_typesetter).book(), style);
}

/// Puzzles that are one line each, for books of many pages.
Book book_of_strokes(int count) {
  const Figure stroke = figure_of({90, 90, "", {Line{{{0, 0}, {90, 90}}, false, 0.01}}}, 10);
  return {{{std::vector<BookEntry>(count, {stroke, stroke})}}};
}

std::string prose_of(const Drawing& drawing) {
  std::string prose;
  for (const std::string& text : texts_of(drawing)) prose += text + ' ';
  return prose;
}

struct PageInk {
  static constexpr double far = std::numeric_limits<double>::max();
  Point low{far, far};
  Point high;
  double thinnest = far;
  double smallest = far;

  void cover(Point point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
};

PageInk ink_of(const Drawing& page) {
  PageInk ink;
  for (const Mark& mark : page.marks) {
    if (const auto* line = std::get_if<Line>(&mark)) {
      for (const Point point : line->points) ink.cover(point);
      ink.thinnest = std::min(ink.thinnest, line->width);
    } else if (const auto* text = std::get_if<Text>(&mark)) {
      const double width = rough_extent(*text).width;
      const double left = text->at.x - width * static_cast<int>(text->align) / 2;
      ink.cover({left, text->at.y - 0.95 * text->size});
      ink.cover({left + width, text->at.y + 0.25 * text->size});
      ink.smallest = std::min(ink.smallest, text->size);
    }
  }
  return ink;
}

void expect_well_set(const Printed& book, double least_type) {
  EXPECT_THAT(book.warnings, IsEmpty());
  for (const Drawing& page : book.pages) {
    const PageInk ink = ink_of(page);
    EXPECT_GE(std::min({ink.low.x, ink.low.y, page.width - ink.high.x, page.height - ink.high.y}),
              36);
    EXPECT_GE(ink.thinnest, 0.75);
    EXPECT_GE(ink.smallest, least_type);

    std::vector<Line> frames = marks_in<Line>(page);
    std::erase_if(frames, [](const Line& line) { return !line.closed; });
    for (std::size_t later = 0; later < frames.size(); ++later) {
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        const Point start = frames[later].points[0];
        const Point end = frames[earlier].points[2];
        EXPECT_TRUE(start.x > end.x || start.y > end.y) << "two grids overlap";
      }
    }
  }
}

std::string many_words(int count) {
  std::string text;
  for (int word = 1; word <= count; ++word) {
    text += "w" + std::to_string(word) + (word % 70 == 0 ? "\n\n" : " ");
  }
  return text;
}

TEST(SudokuBook, TheRulesAndTheGridsUseTheBooksSymbols) {
  for (const auto& [symbols, words] : {std::pair{"ABCDEFG", "each of the letters A to F exactly"},
                                       {"0123AB", "the digits 0 to 3 and the letters A to B"},
                                       {"PLANET", "the symbols P, L, A, N, E, T"}}) {
    SudokuSection section = section_of({2, 3}, 1);
    section.symbols = symbols_of(symbols);
    const std::vector<Drawing> pages = printed({section}, {}).pages;
    EXPECT_THAT(prose_of(pages.at(1)), HasSubstr(words));
    const std::vector<std::string> answers = texts_of(pages.back());
    EXPECT_EQ(std::count(answers.begin(), answers.end(), std::string(1, symbols[5])), 6);
  }
}

TEST(SudokuBook, EveryPageMeetsThePrintersMinimums) {
  for (const sudoku::Box box : {sudoku::Box{2, 2}, {3, 3}, {3, 4}}) {
    const SudokuSection section = section_of(box, 7);
    for (const PageSize size : {formats::a4_page, trade_page, {792, 612}}) {
      for (const int per_page : {1, 2, 6}) {
        expect_well_set(printed({section}, {.title = std::string(40, 'W') + " and more after it",
                                            .page = size,
                                            .per_page = per_page}),
                        7);
      }
    }
  }
  expect_well_set(printed({section_of({3, 3}, 13)}, {.page = {288, 432}}), 7);
}

TEST(SudokuBook, LargePrintIsLargeThroughoutOrRefused) {
  BookStyle style{.title = many_words(60),
                  .subtitle = many_words(60),
                  .author = many_words(60),
                  .copyright = many_words(30),
                  .introduction = many_words(300),
                  .large_print = true};
  for (const PageSize size : {letter_page, trade_page}) {
    style.page = size;
    expect_well_set(printed({section_of({3, 3}, 5), section_of({2, 2}, 13)}, style), 16);
  }
  style.answers_per_page = 4;
  EXPECT_THAT(
      [&] {
        printed({section_of({3, 3}, 5)}, style);
      },
      testing::ThrowsMessage<InputError>(HasSubstr("answers would be under the 16 pt")));
}

TEST(SudokuBook, ASmallPageKeepsNarrowMarginsWithAWarning) {
  // Cells of 3 mm need 213 points, and margins of half an inch would leave 206.
  const Printed tight = printed({section_of({5, 5}, 1)}, {.page = {298, 420}});
  EXPECT_NEAR(ink_of(tight.pages[2]).high.x, 298 - 27, 0.01);
  EXPECT_THAT(tight.warnings,
              ElementsAre(HasSubstr("margins are 0.375 in"), HasSubstr("type is 6.")));
  EXPECT_THAT(printed({section_of({3, 3}, 1)}, {.page = {216, 216}}).warnings,
              ElementsAre(HasSubstr("margins are 0.375 in")));
  EXPECT_THROW(printed({section_of({3, 4}, 1)}, {.page = {298, 420}, .per_page = 6}), InputError);
}

TEST(BookPages, TheInnerMarginGrowsWithThePages) {
  BookStyle style{.answers = false, .page = {360, 576}, .per_page = 1};
  double before = 0;
  for (const auto& [pages, inches] :
       {std::pair{300, 0.5}, {301, 0.625}, {501, 0.75}, {701, 0.875}}) {
    const Printed book = printed(book_of_strokes(pages - 2), style);
    ASSERT_EQ(book.pages.size(), pages);
    const PageInk ink = ink_of(book.pages[2]);
    EXPECT_GE(ink.low.x, std::max(inches * 72, before + 1));
    EXPECT_GE(ink.thinnest, 0.75);
    EXPECT_THAT(book.warnings, IsEmpty());
    before = ink.low.x;
  }
  style.gutter = 0;
  EXPECT_THAT(printed(book_of_strokes(499), style).warnings,
              ElementsAre(HasSubstr("minimum of 0.75 in for 501 pages")));
}

TEST(BookPages, TheGutterAndThePageNumberAreMirroredAndSwapInHebrew) {
  for (const bool hebrew : {false, true}) {
    BookStyle style{.gutter = 30};
    if (hebrew) style.labels.puzzle = "חידה";
    const std::vector<Drawing> pages = printed(book_of_strokes(4), style).pages;
    EXPECT_NEAR(ink_of(pages[2]).low.x - ink_of(pages[3]).low.x, hebrew ? -30 : 30, 0.01);
    for (const int number : {3, 4}) {
      const Text last = marks_in<Text>(pages[number - 1]).back();
      EXPECT_EQ(last.text, std::to_string(number));
      EXPECT_EQ(last.at.x > style.page.width / 2, (number == 3) != hebrew);
    }
  }
}

TEST(SudokuBook, TheContentsPointToEachLevelAndToTheAnswers) {
  SudokuSection section = section_of({3, 3}, 9);
  section.puzzles[8].difficulty.level = sudoku::Level::hard;
  const std::vector<Drawing> pages = printed({section}, {.title = "Mine", .per_page = 4}).pages;
  ASSERT_EQ(pages.size(), 6);
  EXPECT_THAT(texts_of(pages[0]), IsSupersetOf({"Mine", "9 puzzles, easy to hard"}));
  EXPECT_THAT(prose_of(pages[1]), HasSubstr("Easy: puzzles 1–8 3 Hard: puzzle 9 5 Answers 6"));
  EXPECT_THAT(texts_of(pages[4]), IsSupersetOf({"Puzzle 9", "Hard"}));
  EXPECT_THAT(texts_of(pages[5]), Contains("Answers 1–9"));
}

TEST(BookPages, LongTextsFlowOnAndTheContentsStayRight) {
  Book book = book_of_strokes(3);
  book.sections.resize(40, book.sections.front());
  book.sections.back().title = "Last";
  book.sections.back().introduction = "Take care.";
  const Printed result =
      printed(book, {.copyright = "Mine", .introduction = many_words(900), .page = trade_page});
  std::string all;
  int opening = 0;
  for (int page = 0; page < std::ssize(result.pages); ++page) {
    all += prose_of(result.pages[page]);
    if (prose_of(result.pages[page]).starts_with("Last Take care.")) opening = page + 1;
  }
  EXPECT_THAT(texts_of(result.pages[1]), ElementsAre("Mine"));
  for (int word = 1; word <= 900; ++word)
    EXPECT_NE(all.find("w" + std::to_string(word) + ' '), all.npos);
  EXPECT_THAT(all, HasSubstr("Last: puzzles 118–120 " + std::to_string(opening) + ' '));
  expect_well_set(result, 7);
}

TEST(BookPages, EveryLabelCanBeReplacedAndEveryPartLeftOut) {
  BookStyle style{.title = "T", .introduction = "I", .rules = "R"};
  style.labels = {"第{}問", "P", "A", "{} AA", "H1", "H2", "H3", {"L", "", "", "", ""}};
  std::string all;
  for (const Drawing& page : printed(book_of_strokes(3), style).pages) all += prose_of(page);
  EXPECT_EQ(all,
            "T H1 I H2 R H3 L: P 1–3 3 AA 5 2 P 1–2 T 第1問 L 第2問 L 3 第3問 T 第3問 L 4 "
            "1–3 AA T 第1問 第2問 第3問 5 ");

  const std::vector<Drawing> bare =
      printed({section_of({3, 3}, 1)},
              {.rules = "", .title_page = false, .contents = false, .answers = false})
          .pages;
  ASSERT_EQ(bare.size(), 1);
  EXPECT_THAT(texts_of(bare[0]), Contains("Puzzle 1"));
}

TEST(SudokuBook, TheEmblemShowsOnlySymbolsOfTheSmallestGrid) {
  const BookStyle style{.title = "T", .subtitle = ""};
  EXPECT_THAT(texts_of(printed({section_of({3, 3}, 1), section_of({2, 3}, 1)}, style).pages[0]),
              ElementsAre("T", "1", "3", "5"));
  EXPECT_THAT(texts_of(printed({section_of({2, 2}, 1)}, style).pages[0]), Not(Contains("5")));
}

/// A killer with one cage, whose "solution" only has to be printed.
BookPuzzle one_cage_killer() {
  sudoku::variants::Puzzle puzzle = sudoku::variants::blank_puzzle(9);
  puzzle.rules = {{sudoku::variants::RuleKind::killer_cage, {{0, 0}, {0, 1}}, 17}};
  return {puzzle, "", sudoku::variants::Digits(81, 1)};
}

TEST(SudokuBook, AVariantHasItsKindAndItsRulesBesideAClassicPuzzle) {
  SudokuSection section = section_of({3, 3}, 1);
  section.puzzles.push_back(one_cage_killer());
  const Printed mixed = printed({section}, {.per_page = 2});
  EXPECT_THAT(texts_of(mixed.pages.at(2)), IsSupersetOf({"Puzzle 1", "Puzzle 2", "Killer", "17"}));
  EXPECT_THAT(prose_of(mixed.pages[2]), HasSubstr("cage"));

  section.rules = "Own words.";
  section.puzzles.back().title = "Own title";
  const std::string own = prose_of(printed({section}, {.per_page = 2}).pages.at(2));
  EXPECT_THAT(
      own, testing::AllOf(HasSubstr("Own words."), HasSubstr("Own title"), Not(HasSubstr("cage"))));
}

TEST(SudokuBook, TheSumsOfCagesAreLegibleToo) {
  const SudokuSection killers = {{one_cage_killer(), one_cage_killer()}};
  for (const auto& [style, least] : {std::pair{BookStyle{.page = trade_page}, 7},
                                     {{.page = letter_page, .large_print = true}, 16}}) {
    const Printed book = printed({killers}, style);
    EXPECT_THAT(book.warnings, IsEmpty());
    for (const Drawing& page : book.pages) EXPECT_GE(ink_of(page).smallest, least);
  }
  const auto too_small = [&] {
    printed({section_of({3, 3}, 2), killers}, {.page = trade_page, .large_print = true});
  };
  EXPECT_THAT(too_small, testing::ThrowsMessage<InputError>(HasSubstr("puzzles from number 3")));
  EXPECT_THAT(printed({killers}, {.page = trade_page, .per_page = 4}).warnings,
              ElementsAre(HasSubstr("under the printers' minimum of 7 pt")));
}

TEST(SudokuDrawing, ShowsTheDigitsInOrderWithTheCluesBold) {
  const BookPuzzle entry = section_of({3, 4}, 1).puzzles[0];
  const std::vector<Text> digits =
      marks_in<Text>(sudoku_drawing(entry.puzzle, entry.solution, symbols_of()));
  ASSERT_EQ(digits.size(), 144);
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    EXPECT_EQ(std::stoi(digits[cell].text, nullptr, 13), entry.solution[cell]);
    EXPECT_EQ(digits[cell].bold, clues_of(entry.puzzle)[cell] != 0);
  }
}

}  // namespace
}  // namespace tessera::render
