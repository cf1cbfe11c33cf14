#include <set>

#include <gmock/gmock.h>

#include "render/sudoku/canvas.hpp"
#include "render/sudoku/picture.hpp"
#include "render/sudoku/words.hpp"
#include "tessera/error.hpp"
#include "tessera/sudoku_variant_svg.hpp"

namespace tessera::sudoku::variants {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Kinds that can have the same cells do, so that only their marks tell them apart.
Rule sample_rule(RuleKind kind, int size) {
  if (kind <= RuleKind::negative_xv) return {kind};
  if (kind == RuleKind::pencil_marks) return {kind, {{1, 1}}, 0, {}, {1, size}};
  if (kind <= RuleKind::column_indexer) return {kind, {{1, 1}}};
  if (kind == RuleKind::difference) return {kind, {{1, 1}, {1, 2}}, 1};
  if (kind == RuleKind::ratio) return {kind, {{1, 1}, {1, 2}}, 2};
  if (kind == RuleKind::xv) return {kind, {{1, 1}, {1, 2}}, 5};
  if (kind == RuleKind::quadruple)
    return {kind, {{1, 1}, {1, 2}, {2, 1}, {2, 2}}, 0, {}, {1, size}};
  if (kind >= RuleKind::little_killer) return outside_clue(kind, size, {-1, 1}, 3, {1, 1});
  Rule rule{kind, {{1, 1}, {1, 2}, {2, 2}}};
  if (kind == RuleKind::killer_cage) rule.value = 7;
  if (kind == RuleKind::whispers) rule.value = 2;
  if (kind == RuleKind::arrow) rule.others = {{1, 1}};
  if (kind == RuleKind::clone) rule.others = {{2, 0}, {2, 1}, {3, 1}};
  return rule;
}

Puzzle puzzle_with(const std::vector<Rule>& rules, int size = 9) {
  Puzzle puzzle = blank_puzzle(size);
  puzzle.rules = rules;
  return puzzle;
}

std::vector<RuleKind> every_rule_kind() {
  std::vector<RuleKind> kinds;
  for (int kind = 0; kind <= static_cast<int>(RuleKind::skyscraper); ++kind) {
    kinds.push_back(static_cast<RuleKind>(kind));
  }
  return kinds;
}

std::vector<render::Text> texts_in_picture(const Puzzle& puzzle) {
  std::vector<render::Text> texts;
  for (const render::Mark& mark :
       render::sudoku_drawing(puzzle, puzzle.cells, render::number_symbols()).marks) {
    if (const auto* text = std::get_if<render::Text>(&mark)) texts.push_back(*text);
  }
  return texts;
}

std::string words_in_picture(const Puzzle& puzzle) {
  std::string words;
  for (const render::Text& text : texts_in_picture(puzzle)) words += text.text + ' ';
  return words;
}

TEST(VariantPicture, EachRuleHasMarksOfItsOwnAndIsToldInWords) {
  for (const int size : {4, 10}) {
    std::set<std::string> seen = {rules_svg(blank_puzzle(size))};
    for (const RuleKind kind : every_rule_kind()) {
      SCOPED_TRACE(static_cast<int>(kind));
      const Puzzle puzzle = puzzle_with({sample_rule(kind, size)}, size);
      const bool has_no_marks = kind >= RuleKind::antiknight && kind <= RuleKind::negative_xv;
      EXPECT_NE(seen.insert(rules_svg(puzzle)).second, has_no_marks);
      EXPECT_THAT(words_in_picture(puzzle), testing::AllOf(HasSubstr(rules_in_words(puzzle).at(1)),
                                                           HasSubstr(marks_in_words(puzzle))));
    }
  }
}

TEST(VariantPicture, HasOnlyGreys) {
  Puzzle puzzle = blank_puzzle(9);
  for (const RuleKind kind : every_rule_kind()) puzzle.rules.push_back(sample_rule(kind, 9));
  const std::string svg = puzzle_svg(puzzle);
  int colours = 0;
  for (std::size_t at = 0; (at = svg.find("=\"#", at + 1)) != std::string::npos; ++colours) {
    EXPECT_EQ(svg.substr(at + 3, 4), svg.substr(at + 5, 4));
  }
  EXPECT_GT(colours, 100);
}

TEST(VariantPicture, TheLayerGrowsForCluesOutsideAndHasNoGround) {
  const std::string inside = rules_svg(puzzle_with({sample_rule(RuleKind::odd, 9)}));
  EXPECT_THAT(inside, HasSubstr(R"(viewBox="0 0 360 360")"));
  EXPECT_THAT(inside, HasSubstr(R"(<circle cx="60" cy="60")"));
  EXPECT_THAT(inside, Not(HasSubstr("<rect")));
  EXPECT_THAT(rules_svg(puzzle_with({sample_rule(RuleKind::sandwich, 9)})),
              HasSubstr(R"(viewBox="-40 -40 440 440")"));
}

TEST(VariantPicture, ACagesSumStandsInItsFirstCell) {
  const render::Text sum =
      texts_in_picture(puzzle_with({{RuleKind::killer_cage, {{4, 2}, {3, 3}, {4, 3}}, 17}})).at(0);
  EXPECT_EQ(sum.text, "17");
  EXPECT_NEAR(sum.at.x, 10 + 3.25 * 40, 10);
  EXPECT_NEAR(sum.at.y, 10 + 3.25 * 40, 10);
}

TEST(VariantPicture, ADigitStaysBelowTheLargestSum) {
  Puzzle puzzle = puzzle_with({{RuleKind::killer_cage, {{0, 0}, {0, 1}}, 17}});
  puzzle.cells[0] = 8;
  const render::AnySudoku any = puzzle;
  const render::Symbols symbols = render::number_symbols();
  render::Drawing page;
  render::sudoku_figure(any, puzzle.cells, symbols, render::Detail::all_rules)
      .draw(page, {}, 21, {0.75, 7});
  const auto& sum = std::get<render::Text>(page.marks.end()[-2]);
  const auto& digit = std::get<render::Text>(page.marks.back());
  EXPECT_LT(sum.at.y, digit.at.y - 0.73 * digit.size);
}

TEST(VariantPicture, WhatShapeAloneCannotTellIsLabelled) {
  EXPECT_EQ(marks_in_words(puzzle_with({sample_rule(RuleKind::killer_cage, 9)})), "");
  const Puzzle scattered = puzzle_with({{RuleKind::killer_cage, {{0, 0}, {5, 5}}, 9}});
  EXPECT_THAT(words_in_picture(scattered), testing::StartsWith("9 a a "));
  EXPECT_THAT(marks_in_words(scattered), HasSubstr("same small letter"));
  const Puzzle pill =
      puzzle_with({{RuleKind::arrow, {{0, 0}, {1, 0}, {2, 0}}, 0, {{0, 1}, {0, 0}}}});
  EXPECT_THAT(words_in_picture(pill), testing::StartsWith("# "));
  EXPECT_THAT(marks_in_words(pill), HasSubstr("marked #"));
}

TEST(VariantPicture, ChainedClonesAndRegionsThatTouchAreLetteredCellByCell) {
  const auto clone = [](Cell one, Cell other) { return Rule{RuleKind::clone, {one}, 0, {other}}; };
  const Puzzle chain =
      puzzle_with({clone({0, 0}, {1, 4}), clone({2, 7}, {4, 1}), clone({1, 4}, {4, 1}),
                   clone({5, 5}, {6, 6}), clone({6, 6}, {8, 2})});
  EXPECT_THAT(words_in_picture(chain), testing::StartsWith("A A A A B B B Every"));
  EXPECT_THAT(marks_in_words(chain), HasSubstr("capital"));

  Puzzle regions = puzzle_with(
      {{RuleKind::extra_region, {{0, 0}, {0, 1}}}, {RuleKind::extra_region, {{1, 1}, {1, 2}}}});
  EXPECT_THAT(words_in_picture(regions), testing::StartsWith("a a b b Every"));
  regions.rules[1].cells = {{1, 2}, {1, 3}};
  EXPECT_THAT(words_in_picture(regions), testing::StartsWith("Every"));
}

TEST(VariantPicture, ABorderGoesAroundHoles) {
  const std::vector<Cell> ring = {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}};
  std::multiset<double> sides;
  for (const std::vector<render::Point>& border : render::borders_of(ring, 0.25)) {
    ASSERT_EQ(border.size(), 4);
    sides.insert(std::abs(border[2].x - border[0].x));
  }
  EXPECT_THAT(sides, testing::ElementsAre(1.5, 2.5));
}

TEST(VariantPicture, TheWordsNameTheSymbolsThatArePrinted) {
  const Puzzle puzzle = puzzle_with({{RuleKind::antiking}}, 6);
  EXPECT_THAT(render::printed_rules(puzzle, render::symbols_of("ABCDEF")),
              HasSubstr("holds the letters A to F once"));
  Puzzle large = puzzle_with({{RuleKind::antiking}}, 12);
  large.cells[0] = 12;
  EXPECT_THAT(puzzle_svg(large), HasSubstr(">12</text>"));
}

TEST(VariantPicture, KeepsATitleAsTextAndRefusesWhatIsNotValid) {
  Puzzle puzzle = puzzle_with({sample_rule(RuleKind::thermometer, 9)});
  puzzle.title = "<b>&";
  EXPECT_THAT(puzzle_svg(puzzle), HasSubstr("<title>&lt;b&gt;&amp;</title>"));
  EXPECT_THROW(puzzle_svg(puzzle, Digits(80, 1)), InputError);
  EXPECT_THROW(puzzle_svg(puzzle, Digits(81, 10)), InputError);
  puzzle.rules[0].cells[0].row = 9;
  EXPECT_THROW(puzzle_svg(puzzle), InputError);
  EXPECT_THROW(rules_svg(puzzle), InputError);
  EXPECT_THROW(marks_in_words(puzzle), InputError);
}

}  // namespace
}  // namespace tessera::sudoku::variants
