#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "render/making/samples.hpp"
#include "render/making/stl_checker.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// The shells of the only plate, which must have no flaw.
std::vector<Shell> printed(const Puzzle& puzzle, const Making& making = {}) {
  const Made made = make_pieces(puzzle, "stl", making);
  EXPECT_THAT(made.files, SizeIs(1));
  EXPECT_EQ(flaw_in(made.files.at(0)), "");
  return shells_in(made.files[0]);
}

Puzzle lone_piece(std::vector<Cell> cells, GridKind grid = GridKind::square) {
  Puzzle puzzle;
  puzzle.grid = grid;
  for (const Cell cell : cells) puzzle.board.push_back({cell});
  puzzle.pieces = {{"A", std::move(cells)}};
  return puzzle;
}

Puzzle soma_cube() {
  return read_puzzle("board = '3x3x3'\npieces = 'soma'");
}

TEST(Printing, TakesTheClearanceOffEachFace) {
  const Shell bend = printed(lone_piece({{0, 0}, {0, 1}, {1, 0}}), {.cell = 10, .clearance = 1})[0];
  EXPECT_NEAR(bend.volume, (18 * 18 - 10 * 10) * 8, 1e-2);

  using std::numbers::sqrt3;
  const Making flat{.cell = 10, .clearance = 0.5, .thickness = 3};
  const double hexagon_apothem = 5 * sqrt3 - 0.5;
  EXPECT_NEAR(printed(lone_piece({{}}, GridKind::hex), flat)[0].volume,
              2 * sqrt3 * hexagon_apothem * hexagon_apothem * 2, 1e-2);
  const double triangle_apothem = 5 / sqrt3 - 0.5;
  EXPECT_NEAR(printed(lone_piece({{}}, GridKind::triangle), flat)[0].volume,
              3 * sqrt3 * triangle_apothem * triangle_apothem * 2, 1e-2);

  const Shell ball = printed(lone_piece({{}}, GridKind::sphere), {.cell = 10, .clearance = 1})[0];
  EXPECT_NEAR(ball.size(2), 8, 1e-4);
  EXPECT_NEAR(ball.volume / (std::numbers::pi / 6 * 8 * 8 * 8), 1, 0.02);
}

TEST(Printing, WithoutClearanceACubeIsExact) {
  const Shell cube = printed(lone_piece({{}}), {.clearance = 0})[0];
  EXPECT_THAT(cube.facets, SizeIs(12));
  EXPECT_DOUBLE_EQ(cube.volume, 12 * 12 * 12);
}

TEST(Printing, ABevelTakesItsWidthOffBothFacesOfAnEdge) {
  const Shell cube = printed(lone_piece({{}}), {.cell = 10, .clearance = 0, .bevel = 1})[0];
  EXPECT_NEAR(cube.base, 8 * 8, 1e-3);
  // The core, six slabs, twelve wedges and eight corners.
  EXPECT_NEAR(cube.volume, 8 * 8 * 8 + 6 * 8 * 8 + 12 * 8 / 2.0 + 8 / 6.0, 1e-2);
}

TEST(Printing, LoosePiecesLieFlatAndApart) {
  const std::vector<Shell> shells = printed(soma_cube());
  ASSERT_THAT(shells, SizeIs(7));
  std::vector<int> layers;
  for (const Shell& shell : shells) {
    EXPECT_EQ(shell.least[2], 0);
    EXPECT_GT(shell.base, 3 * 11 * 11);
    EXPECT_GT(shell.volume, 3 * 11 * 11 * 11);
    layers.push_back(static_cast<int>(std::lround(shell.size(2) / 12)));
  }
  EXPECT_THAT(layers, testing::UnorderedElementsAre(1, 1, 1, 1, 2, 2, 2));
  EXPECT_GT(least_gap(shells), 2.99);
}

TEST(Printing, AnUprightPieceIsLaidDown) {
  EXPECT_NEAR(printed(lone_piece({{0, 0, 0}, {0, 0, 1}, {0, 0, 2}}))[0].size(2), 11.8, 1e-4);
  EXPECT_NEAR(printed(lone_piece({{0, 0, 0}, {0, 0, 1}}, GridKind::sphere))[0].size(2), 11.8, 0.1);
}

TEST(Printing, SeenFromAboveAnAssemblyIsAsInItsPictureAndNotMirrored) {
  Puzzle puzzle = read_puzzle("board = '2x2x2'\npiece = [{shape = '#', count = 'any'}]");
  const std::vector<Shell> shells = printed(
      puzzle, {.assembled = Solution{
                   {0, {{0, 0, 0}}}, {0, {{0, 1, 0}}}, {0, {{1, 0, 0}}}, {0, {{0, 0, 1}}}}});
  ASSERT_THAT(shells, SizeIs(4));
  EXPECT_NEAR(shells[1].least[0] - shells[0].least[0], 12, 1e-4);
  EXPECT_NEAR(shells[2].least[1] - shells[0].least[1], -12, 1e-4);
  EXPECT_NEAR(shells[3].least[2] - shells[0].least[2], 12, 1e-4);
}

struct PrintCase {
  const char* name;
  GridKind grid;
  Cell box;
  double bevel = 0;
  bool tray = true;

  friend std::ostream& operator<<(std::ostream& out, const PrintCase& of) { return out << of.name; }
};

class RandomPieces : public testing::TestWithParam<PrintCase> {};

TEST_P(RandomPieces, AreClosedAndKeepTheirClearanceWhenAssembled) {
  const PrintCase& trial = GetParam();
  const Dissection made = random_dissection(trial.grid, trial.box, 1);
  const double gap = least_gap(printed(
      made.puzzle,
      {.clearance = 0.15, .bevel = trial.bevel, .assembled = made.solution, .tray = trial.tray}));
  EXPECT_NEAR(gap, 0.3, 1e-4);
}

TEST_P(RandomPieces, AreClosedWithoutClearanceThoughTheirCellsMeetAtEdges) {
  const PrintCase& trial = GetParam();
  const Dissection made = random_dissection(trial.grid, trial.box, 2);
  EXPECT_THAT(printed(made.puzzle, {.clearance = 0, .bevel = trial.bevel, .piece = "A"}),
              testing::Not(IsEmpty()));
}

INSTANTIATE_TEST_SUITE_P(
    Printing, RandomPieces,
    testing::Values(PrintCase{"squares", GridKind::square, {6, 6, 1}},
                    PrintCase{"cubes", GridKind::square, {3, 4, 4}},
                    PrintCase{"bevelled_cubes", GridKind::square, {3, 3, 3}, 0.8},
                    PrintCase{"hexagons", GridKind::hex, {3, 3, 2}},
                    PrintCase{"bevelled_hexagons", GridKind::hex, {3, 3, 2}, 0.8},
                    PrintCase{"triangles", GridKind::triangle, {3, 5, 2}},
                    PrintCase{"bevelled_triangles", GridKind::triangle, {3, 5, 2}, 0.5},
                    PrintCase{"balls", GridKind::sphere, {1, 2, 2}},
                    PrintCase{"rhombic", GridKind::rhombic, {3, 5, 3}, 0, false},
                    PrintCase{"tetra_octa", GridKind::tetra_octa, {3, 6, 3}, 0, false}),
    testing::PrintToStringParamName());

TEST(Printing, ASealedHoleIsACavity) {
  std::vector<Cell> cells;
  for (int i = 0; i < 27; ++i) {
    if (i != 13) cells.push_back({i % 3, i / 3 % 3, i / 9});
  }
  const std::vector<Shell> shells = printed(lone_piece(cells), {.cell = 10, .clearance = 1});
  ASSERT_THAT(shells, SizeIs(2));
  EXPECT_NEAR(shells[0].volume + shells[1].volume, 28 * 28 * 28 - 12 * 12 * 12, 0.1);
}

TEST(Printing, PlatesHoldEveryPieceInsideTheirEdges) {
  const Made made = make_pieces(read_puzzle("board = '6x10'\npieces = 'pentominoes'"), "stl",
                                {.plate_width = 45, .plate_depth = 100});
  EXPECT_GT(made.files.size(), 2U);
  std::size_t pieces = 0;
  for (const std::string& file : made.files) {
    const std::vector<Shell> shells = shells_in(file);
    pieces += shells.size();
    EXPECT_GT(least_gap(shells), 2.99);
    for (const Shell& shell : shells) {
      EXPECT_GT(std::min(shell.least[0], shell.least[1]), 0.99);
      EXPECT_LT(shell.most[0], 44.01);
      EXPECT_LT(shell.most[1], 99.01);
    }
  }
  EXPECT_EQ(pieces, 12U);
}

TEST(Printing, SmallPiecesFillTheRoomBesideALargeOne) {
  const Puzzle puzzle = read_puzzle(
      "board = '3x5'\npiece = [{shape = \"###\\n###\\n###\"}, {shape = '#', count = 4}]");
  EXPECT_GT(least_gap(printed(puzzle, {.plate_width = 68, .plate_depth = 38})), 2.99);
}

TEST(Printing, MakesAsManyCopiesAsASolutionCouldUse) {
  const Puzzle puzzle = read_puzzle(
      "board = '3x3'\npiece = [{name = 'a', shape = '#', count = 2}, "
      "{name = 'b', shape = '##', count = 'any'}]");
  EXPECT_THAT(printed(puzzle), SizeIs(2 + 4));
  EXPECT_THAT(printed(puzzle, {.piece = "b"}), SizeIs(1));
}

TEST(Printing, WarnsOfPiecesThatFallApart) {
  const Puzzle puzzle = read_puzzle(
      "board = '4x4'\npiece = [{name = 'whole', shape = '##'}, "
      "{name = 'hinge', shape = \"#.\\n.#\"}, {name = 'twins', shape = '#.#'}]");
  EXPECT_THAT(
      make_pieces(puzzle, "stl").warnings,
      ElementsAre("piece hinge comes out in 2 parts: some of its cells meet only at an edge or a "
                  "corner",
                  "piece twins comes out in 2 parts: its cells do not touch"));
}

TEST(PrintedTray, HasWallsRoundTheBoardAndItsLabelsSunkInTheFloor) {
  const std::string board = "board = '1x2'\npieces = 'dominoes'\n";
  const Making making{.cell = 30, .clearance = 0, .thickness = 10, .tray = true};
  const Shell plain = printed(read_puzzle(board), making).back();
  EXPECT_NEAR(plain.volume, 80 * 50 * 8 - 60 * 30 * 6, 1);
  const Shell labelled = printed(read_puzzle(board + "labels = 'Mär 8'"), making).back();
  EXPECT_GT(plain.volume - labelled.volume, 30);
  EXPECT_LT(plain.volume - labelled.volume, 200);
}

TEST(PrintedTray, HasEveryLetterOfItsFont) {
  const std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+.,:/'!=?()_*";
  Puzzle puzzle = read_puzzle("board = '5x10'\npiece = [{shape = '#'}]");
  for (std::size_t i = 0; i < letters.size(); ++i) puzzle.board.at(i).label = letters[i];
  const Made made = make_pieces(puzzle, "stl", {.tray = true});
  EXPECT_THAT(made.warnings, IsEmpty());
  EXPECT_EQ(flaw_in(made.files[0]), "");
}

TEST(PrintedTray, WarnsOfLabelsThatItCannotHold) {
  const Puzzle puzzle =
      read_puzzle("board = '1x3'\npieces = 'dominoes'\nlabels = '月 Wednesdays 1'");
  EXPECT_THAT(make_pieces(puzzle, "stl", {.cell = 8, .tray = true}).warnings,
              ElementsAre(HasSubstr("the tray lacks 2 of its labels")));
}

TEST(Printing, RefusesWhatCannotBeMade) {
  const auto refusal = [](const Making& making) {
    return refusal_to_make(soma_cube(), "stl", making);
  };
  EXPECT_THAT(refusal({.cell = 0}), HasSubstr("the cell must be from 1 to 1000 mm"));
  EXPECT_THAT(refusal({.cell = std::nan("")}), HasSubstr("the cell must be"));
  EXPECT_THAT(refusal({.clearance = -1}), HasSubstr("the clearance must be from 0 to 1.5 mm"));
  EXPECT_THAT(refusal({.clearance = 1, .bevel = 1}), HasSubstr("bevel must be from 0 to 0.5 mm"));
  EXPECT_THAT(refusal({.thickness = 3}), HasSubstr("only a flat puzzle"));
  EXPECT_THAT(refusal({.plate_width = 30, .plate_depth = 30}), HasSubstr("needs a plate of 38x26"));
  EXPECT_THAT(refusal({.plate_width = 30}), HasSubstr("the plate's depth"));
  EXPECT_THAT(refusal({.piece = "Q"}), HasSubstr("the pieces are A, B, L"));
  EXPECT_THAT(refusal({.assembled = Solution{}}), HasSubstr("no piece to make"));
  EXPECT_NE(refusal({.assembled = Solution{{9, {{}}}}}), "");
  EXPECT_NE(refusal({.assembled = Solution{{0, {{7, 7}}}}}), "");
  EXPECT_THAT(refusal_to_make(soma_cube(), "obj", {}), HasSubstr("there is no format"));
  EXPECT_THAT(refusal_to_make(lone_piece({{}, {}}), "stl", {}), HasSubstr("same cell twice"));
  EXPECT_THAT(refusal_to_make(lone_piece({{}}, GridKind::rhombic), "stl", {}),
              HasSubstr("not on its grid"));
}

TEST(Printing, RefusesDetailThatFloatsCannotHold) {
  const Puzzle puzzle = lone_piece({{0, 0}, {0, 900'000}});
  EXPECT_THAT(refusal_to_make(puzzle, "stl", {.bevel = 0.1}), HasSubstr("details would be lost"));
}

TEST(Printing, ATetrahedronOfBallsStandsOnAFaceInItsTray) {
  const Puzzle puzzle =
      read_puzzle("grid = 'sphere'\nboard = 'tetrahedron 2'\npiece = [{shape = '#', count = 4}]");
  const std::vector<Shell> shells =
      printed(puzzle, {.assembled = first_solution_of(puzzle), .tray = true});
  EXPECT_EQ(std::count_if(shells.begin(), shells.end(),
                          [](const Shell& shell) { return std::abs(shell.least[2] - 2.2) < 0.1; }),
            3);
}

TEST(Printing, RefusesAnOrderPastItsLimits) {
  Puzzle puzzle = lone_piece({{}});
  puzzle.pieces[0].min_count = puzzle.pieces[0].max_count = 5'001;
  EXPECT_THAT(refusal_to_make(puzzle, "stl", {}), HasSubstr("5001 pieces to make"));
  const Puzzle bars =
      read_puzzle("board = '1x11'\npiece = [{shape = '###########', count = 5000}]");
  EXPECT_THAT(refusal_to_make(bars, "dxf", {}), HasSubstr("55000 cells to make"));
  puzzle.pieces[0].min_count = puzzle.pieces[0].max_count = 101;
  EXPECT_THAT(refusal_to_make(puzzle, "stl", {.plate_width = 20, .plate_depth = 20}),
              HasSubstr("limit of 100 plates"));
  puzzle.grid = GridKind::sphere;
  puzzle.pieces[0].min_count = puzzle.pieces[0].max_count = 1'001;
  EXPECT_THAT(refusal_to_make(puzzle, "stl", {}), HasSubstr("the limit is 1000"));
}

}  // namespace
}  // namespace tessera::test
