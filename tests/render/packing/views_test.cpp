#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "formats/pack/notation.hpp"
#include "render/making/samples.hpp"
#include "render/marks_in.hpp"
#include "render/packing/picture.hpp"
#include "render/packing/steps.hpp"
#include "render/refutation_picture.hpp"

namespace tessera::render {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::string words_in(const Drawing& drawing) {
  std::string words;
  for (const Text& text : marks_in<Text>(drawing)) words += text.text + ' ';
  return words;
}

Drawing view_of(const Puzzle& puzzle, const Solution& solution, View view) {
  const formats::Chart chart = formats::Notation(puzzle).lay_out(solution);
  return draw_packings({&chart, 1}, "", view);
}

Instructions steps_of(const Puzzle& puzzle, const Solution& solution, const Disassembly& moves) {
  return {formats::Notation(puzzle).lay_out(solution), moves, ""};
}

bool is_within_its_edges(const Drawing& drawing) {
  std::vector<Point> points;
  for (const Line& line : marks_in<Line>(drawing)) {
    points.insert(points.end(), line.points.begin(), line.points.end());
  }
  for (const auto& [at, radius, fill, width, colour] : marks_in<Circle>(drawing)) {
    points.insert(points.end(), {{at.x - radius, at.y - radius}, {at.x + radius, at.y + radius}});
  }
  return !points.empty() && std::all_of(points.begin(), points.end(), [&](Point at) {
    return at.x >= 0 && at.y >= 0 && at.x <= drawing.width && at.y <= drawing.height;
  });
}

void expect_regular(const std::vector<Point>& outline, std::size_t corners) {
  ASSERT_EQ(outline.size(), corners);
  const auto chord = [&](std::size_t from, std::size_t steps) {
    const Point to = outline[(from + steps) % corners];
    return std::hypot(to.x - outline[from].x, to.y - outline[from].y);
  };
  for (std::size_t i = 0; i < corners; ++i) {
    EXPECT_NEAR(chord(i, 1), chord(0, 1), 1e-6);
    EXPECT_NEAR(chord(i, 2), 2 * std::cos(std::numbers::pi / corners) * chord(0, 1), 1e-6);
  }
}

TEST(LayersView, DrawsEachCellInItsTrueShape) {
  for (const auto& [grid, corners] :
       {std::pair{GridKind::square, 4}, {GridKind::hex, 6}, {GridKind::triangle, 3}}) {
    const Puzzle puzzle = test::random_dissection(grid, {2, 4, 1}, 0).puzzle;
    const std::vector<Area> cells = marks_in<Area>(view_of(puzzle, {}, View::layers));
    EXPECT_EQ(cells.size(), puzzle.board.size());
    for (const Area& cell : cells) expect_regular(cell.outlines.at(0), corners);
  }
  const Puzzle balls = read_puzzle("grid = 'sphere'\nboard = 'pyramid 3'\npieces = 'kanoodle'");
  EXPECT_EQ(marks_in<Circle>(view_of(balls, {}, View::layers)).size(), 9U + 4 + 1);
}

TEST(RefutationPicture, MarksCellsInTheirTrueShape) {
  const Puzzle puzzle =
      read_puzzle("grid = 'triangle'\nboard = 'triangle 4'\npiece = [{shape = 'v^', count = 8}]");
  const Drawing drawing = draw_refutation(puzzle, explain_no_solution(puzzle));
  const std::vector<Area> cells = marks_in<Area>(drawing);
  EXPECT_GT(cells.size(), puzzle.board.size());
  for (const Area& cell : cells) expect_regular(cell.outlines.at(0), 3);

  const Puzzle balls = read_puzzle(
      "grid = 'sphere'\nboard = 'tetrahedron 4'\npiece = [{shape = '####', count = 5}]");
  const Drawing of_balls = draw_refutation(balls, explain_no_solution(balls));
  EXPECT_EQ(marks_in<Circle>(of_balls).size(), 20U + 4);
  EXPECT_EQ(marks_in<Line>(of_balls).size(), 0U);
}

class EveryGrid : public testing::TestWithParam<GridKind> {};

TEST_P(EveryGrid, APieceKeepsItsColourInEveryViewAndAllFitsOnThePaper) {
  const bool is_sparse = GetParam() == GridKind::rhombic || GetParam() == GridKind::tetra_octa;
  auto [puzzle, solution] =
      test::random_dissection(GetParam(), is_sparse ? Cell{5, 6, 5} : Cell{2, 5, 2}, 3);
  puzzle.pieces[0].paint = "#12ab34";
  EXPECT_THAT(placement_colours(puzzle, solution), ElementsAre("#12ab34", "#56b4e9", "#009e73"));
  EXPECT_THAT(packing_svg(puzzle, solution), HasSubstr("#12ab34"));
  if (!is_sparse) {  // Only a level top is not shaded.
    EXPECT_THAT(solid_svg(puzzle, {&solution, 1}), HasSubstr("#12ab34"));
    EXPECT_THAT(steps_svg(puzzle, solution), HasSubstr("#12ab34"));
  }
  EXPECT_TRUE(is_within_its_edges(view_of(puzzle, solution, View::layers)));
  EXPECT_TRUE(is_within_its_edges(view_of(puzzle, solution, View::solid)));
  const Instructions steps = steps_of(puzzle, solution, {});
  EXPECT_TRUE(is_within_its_edges(steps.sheet()));
  EXPECT_TRUE(is_within_its_edges(steps.page(steps.page_count() - 1)));
}

INSTANTIATE_TEST_SUITE_P(Views, EveryGrid,
                         testing::Values(GridKind::square, GridKind::hex, GridKind::triangle,
                                         GridKind::sphere, GridKind::rhombic, GridKind::tetra_octa),
                         [](const auto& trial) { return std::to_string(trial.index); });

TEST(SolidView, ShowsThreeSidesOfACubeInThreeShadesAndNoHiddenName) {
  const Puzzle puzzle = read_puzzle(
      "board = '3x3x3'\npiece = [{name = 'pip', shape = '#'}, {name = 'O', shape = '#'}]");
  Solution solution = {{1, {}}, {0, {{1, 1, 1}}}};
  for (const BoardCell& cell : puzzle.board) {
    if (cell.at != Cell{1, 1, 1}) solution[0].cells.push_back(cell.at);
  }
  const Drawing drawing = view_of(puzzle, solution, View::solid);
  std::map<Colour, int> faces;
  for (const Area& face : marks_in<Area>(drawing)) ++faces[face.colour];
  EXPECT_THAT(faces,
              testing::AllOf(testing::SizeIs(3), testing::Each(testing::Pair(testing::_, 9))));
  EXPECT_EQ(words_in(drawing), "O ");
}

TEST(SolidView, ABlackPieceHasEdgesThatShow) {
  const Puzzle puzzle = read_puzzle("board = '1x1'\npiece = [{shape = '#', colour = '#000000'}]");
  for (const View view : {View::layers, View::solid}) {
    EXPECT_EQ(marks_in<Line>(view_of(puzzle, {{0, {Cell{}}}}, view)).back().colour, 0x808080U);
  }
}

/// Three cubes in a row: A, B and C.
test::Dissection cubes_in_a_row() {
  return test::random_dissection(GridKind::square, {1, 3, 1}, 0);
}

TEST(StepsView, PlaysTheMovesBackwards) {
  const auto [puzzle, solution] = cubes_in_a_row();
  const Disassembly moves{Disassembly::Verdict::apart,
                          {{{2}, {0, 1}, {0, 0, 1}, 2, false},
                           {{1, 2}, {0}, {0, 1, 0}, 1, true},
                           {{2}, {1}, {1, 0, 0}, 1, true}}};
  EXPECT_THAT(words_in(steps_of(puzzle, solution, moves).sheet()),
              testing::ContainsRegex("1 Slide C back to join B\\. .*2 Slide B and C left to join "
                                     "A\\. .*3 Slide C down by 2 cells\\. .*4 Done\\."));
}

TEST(StepsView, HexagonsSlideByEdges) {
  const test::Dissection tower = test::random_dissection(GridKind::hex, {1, 1, 3}, 0);
  const auto sheet_of = [&](Cell step, int steps, int divisor) {
    const Disassembly moves{Disassembly::Verdict::apart,
                            {{{2}, {0, 1}, step, steps, false, divisor}}};
    return steps_of(tower.puzzle, tower.solution, moves).sheet();
  };
  const Drawing by_thirds = sheet_of({1, 1, 0}, 3, 3);
  EXPECT_THAT(words_in(by_thirds), HasSubstr("Slide C back-left by 3 edges."));
  EXPECT_DOUBLE_EQ(marks_in<Area>(by_thirds)[0].outlines[0][0].x,
                   marks_in<Area>(sheet_of({1, 1, 0}, 1, 1))[0].outlines[0][0].x);
}

TEST(StepsView, WithoutMovesBuildsFromTheBottomAndSaysSo) {
  const auto [puzzle, solution] = test::random_dissection(GridKind::square, {1, 1, 3}, 0);
  EXPECT_THAT(words_in(steps_of(puzzle, solution, {}).sheet()),
              testing::ContainsRegex("From the bottom up.*1 Add B to A\\. .*2 Add C\\. .*3 Done"));
  EXPECT_THAT(words_in(steps_of(puzzle, solution, {Disassembly::Verdict::stuck}).sheet()),
              HasSubstr("No sliding moves put this together"));
}

TEST(StepsView, PagesHoldEachStepOnce) {
  const Puzzle puzzle = read_puzzle("board = '1x20'\npiece = [{shape = '#', count = 20}]");
  const Instructions steps = steps_of(puzzle, test::first_solution_of(puzzle), {});
  ASSERT_GT(steps.page_count(), 1U);
  std::vector<std::string> texts;
  for (std::size_t page = 0; page < steps.page_count(); ++page) {
    EXPECT_TRUE(is_within_its_edges(steps.page(page)));
    for (const Text& text : marks_in<Text>(steps.page(page))) texts.push_back(text.text);
  }
  for (int step = 1; step <= 20; ++step)
    EXPECT_THAT(texts, Contains(std::to_string(step)).Times(1));
}

TEST(StepsView, RefusesToShowTooManyCells) {
  const test::Dissection large = test::random_dissection(GridKind::square, {30, 30, 1}, 0);
  const Disassembly::Move move{{0}, {1, 2}, {0, 0, 1}};
  const Disassembly moves{Disassembly::Verdict::apart, std::vector(2'000, move)};
  EXPECT_THROW(steps_of(large.puzzle, large.solution, moves), InputError);
}

TEST(StepsView, RefusesMovesOfAnotherSolution) {
  const test::Dissection row = cubes_in_a_row();
  for (const Disassembly::Move& move : {Disassembly::Move{{3}, {0}, {0, 1, 0}},
                                        {{1}, {}, {0, 1, 0}},
                                        {{1}, {0}, {}},
                                        {{1}, {0}, {0, 1, 0}, 1 << 30}}) {
    EXPECT_THROW(steps_svg(row.puzzle, row.solution, {Disassembly::Verdict::apart, {move}}),
                 InputError);
  }
}

}  // namespace
}  // namespace tessera::render
