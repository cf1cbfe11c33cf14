#include "render/packing/picture.hpp"

#include <gmock/gmock.h>

#include "formats/pack/notation.hpp"
#include "render/marks_in.hpp"
#include "render/packing/colours.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::render {
namespace {

using formats::Chart;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

Chart chart_of(const std::string& puzzle_text, const std::string& solution_text = "") {
  const Puzzle puzzle = read_puzzle(puzzle_text);
  const Solution solution =
      solution_text.empty() ? Solution{} : read_placements(puzzle, solution_text);
  return formats::Notation(puzzle).lay_out(solution);
}

bool stays_inside(const Drawing& drawing) {
  for (const auto& mark : drawing.marks) {
    const Line* line = std::get_if<Line>(&mark);
    if (line == nullptr) continue;
    for (const Point point : line->points) {
      if (point.x < 0 || point.y < 0 || point.x > drawing.width || point.y > drawing.height) {
        return false;
      }
    }
  }
  return true;
}

TEST(PieceColours, NeighboursDifferEvenWhenAllWantOneColour) {
  // A bar with 40 cells along it, which has more neighbours than there are colours.
  Square square;
  square.side = 40;
  square.placements.push_back({0, {}});
  for (int column = 0; column < 40; ++column) {
    square.placements[0].cells.push_back({0, column});
    square.placements.push_back({column + 1, {{1, column}}});
  }
  Chart chart = formats::chart_of(square);
  for (int round = 0; round < 2; ++round) {
    const std::vector<Colour> colours = piece_colours(chart);
    for (int piece = 1; piece <= 40; ++piece) {
      EXPECT_NE(colours[piece], colours[0]);
      EXPECT_NE(colours[piece], colours[piece - 1]);
    }
    chart.identities.assign(41, 0);
  }
}

TEST(Picture, ShowsTheTitleTheNamesAndTheLabelsOfEmptyCells) {
  const Chart chart = chart_of("board = '1x4'\nlabels = 'a b May d'\npieces = 'dominoes'", "DD..");
  EXPECT_THAT(texts_of(draw_packings({&chart, 1}, "Title")),
              UnorderedElementsAre("Title", "D", "May", "d"));
}

TEST(Picture, NamesAPieceInEachOfItsLayers) {
  const Chart chart = chart_of("board = '1x1x2'\npieces = 'dominoes'", "D\n\nD");
  EXPECT_THAT(texts_of(draw_packings({&chart, 1}, "")),
              UnorderedElementsAre("D", "D", "layer 0", "layer 1", "bottom", "top"));
}

TEST(Picture, ShortensALabelThatCannotFit) {
  const Chart chart = chart_of("board = '1x1'\nlabels = 'aéééééééééz'\npieces = 'dominoes'");
  EXPECT_THAT(texts_of(draw_packings({&chart, 1}, "")), ElementsAre("aéé…ééz"));
}

TEST(Picture, SheetsAndPagesHoldBoardsOfAnyProportions) {
  for (const std::string size : {"1x1", "6x10", "3x4x5", "1x300", "300x1", "1x1x300"}) {
    const Chart chart = chart_of("pieces = 'dominoes'\nboard = '" + size + "'");
    const Drawing sheet = draw_packings(std::vector(7, chart), "Title");
    EXPECT_TRUE(stays_inside(sheet)) << size;
    EXPECT_LT(std::max(sheet.width, sheet.height), 3100) << size;
    EXPECT_THAT(texts_of(sheet), testing::Contains("7"));

    const Drawing page = draw_page(std::vector(page_capacity(chart), chart), "Title", 901);
    EXPECT_TRUE(stays_inside(page)) << size;
    EXPECT_THAT(texts_of(page), testing::Contains("901"));
  }
}

}  // namespace
}  // namespace tessera::render
