#include "render/design/booklet.hpp"

#include <set>

#include <gmock/gmock.h>

#include "formats/design/rules.hpp"
#include "pack/puzzles.hpp"

namespace tessera::render {
namespace {

using testing::Contains;
using testing::HasSubstr;

Drawing drawing_of(const Figure& figure) {
  Drawing page;
  figure.draw(page, {}, 20, {});
  return page;
}

std::multiset<std::string> words_on(const Drawing& drawing) {
  std::multiset<std::string> words;
  for (const Mark& mark : drawing.marks) {
    if (const auto* text = std::get_if<Text>(&mark)) words.insert(text->text);
  }
  return words;
}

std::set<Colour> fills_on(const Drawing& drawing) {
  std::set<Colour> colours;
  for (const Mark& mark : drawing.marks) {
    if (const auto* area = std::get_if<Area>(&mark)) colours.insert(area->colour);
  }
  return colours;
}

// Names are what tells pieces apart in black and white.
TEST(Booklet, EachPieceIsNamedOnceAndKeepsItsColour) {
  const Puzzle puzzle = test::example("tetrahexes-4x7");
  const ChallengeSet set = make_challenges(puzzle, {.count = 5});
  std::multiset<std::string> names;
  for (const Piece& piece : puzzle.pieces) names.insert(piece.name);
  const Book book = booklet_of(puzzle, set);
  const std::vector<BookEntry>& entries = book.sections.at(0).entries;
  ASSERT_EQ(entries.size(), 5);
  const std::set<Colour> colours = fills_on(drawing_of(entries[0].answer));
  for (int level = 0; level < challenge_levels; ++level) {
    EXPECT_EQ(entries[level].level, level);
    for (const Figure& figure : {entries[level].puzzle, entries[level].answer}) {
      EXPECT_EQ(words_on(drawing_of(figure)), names);
      EXPECT_THAT(fills_on(drawing_of(figure)), testing::IsSupersetOf(colours));
    }
  }
}

TEST(Booklet, MarksTheCellsThatMustAndMayStayEmpty) {
  Puzzle puzzle = read_puzzle("board = '###?#?'\npiece = [{name = 'D', shape = '##', count = 2}]");
  puzzle.left_empty = {{0, 2}};
  const Challenge bare{1, {}, {{0, {{0, 0}, {0, 1}}}, {0, {{0, 3}, {0, 4}}}}};
  EXPECT_THAT(words_on(draw_challenge(puzzle, bare)),
              testing::ElementsAre("?", "?", "D", "D", "×"));
  EXPECT_THAT(formats::challenge_rules(puzzle),
              HasSubstr("Only cells marked ? may stay empty. Never cover a cell marked ×."));

  puzzle.left_empty.push_back({0, 5});
  EXPECT_THAT(words_on(draw_challenge(puzzle, bare)), testing::Not(Contains("?")));
  EXPECT_THAT(formats::challenge_rules(puzzle), HasSubstr("until it is full"));
}

TEST(Booklet, TellsOfHolesCopiesAndTurns) {
  const Puzzle puzzle = read_puzzle(R"(board = "3x3"
    fill = false
    max_holes = 1
    piece = [{name = "A", shape = "##", count = "any", turn = "fixed"},
             {name = "B", shape = "###", count = "0..2"}])");
  EXPECT_THAT(formats::challenge_rules(puzzle),
              HasSubstr("Some cells may stay empty, 1 at most. A may not be turned. The others may "
                        "be turned any way"));
  const ChallengeSet set{{Challenge{}}, true, {}};
  EXPECT_EQ(booklet_of(puzzle, set).sections[0].entries[0].note,
            "Use any number of A. Use at most 2 of B.");
}

}  // namespace
}  // namespace tessera::render
