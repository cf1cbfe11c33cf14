#include <gmock/gmock.h>

#include "formats/pack/refusal.hpp"
#include "geometry/lattice.hpp"
#include "support/program.hpp"
#include "tessera/export.hpp"
#include "tessera/json.hpp"
#include "tessera/pack.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::StartsWith;

/// `rest` gives the pieces.
std::string file_on(const std::string& grid, const std::string& board, const std::string& rest) {
  return "grid = '" + grid + "'\nboard = '''\n" + board + "'''\n" + rest;
}

std::string any_copies_of(const std::string& shape) {
  return "[[piece]]\nname = 'A'\ncount = 'any'\nshape = '''\n" + shape + "'''\n";
}

/// The board as the writer draws it.
std::string redrawn(const std::string& grid, const std::string& board) {
  const std::string shape = grid == "triangle" ? "^" : "#";
  const std::string text = to_toml(read_puzzle(file_on(grid, board, any_copies_of(shape))));
  const std::size_t start = text.find("\"\"\"\n") + 4;
  return text.substr(start, text.find('"', start) - start);
}

std::string exported_as(const Puzzle& puzzle, std::string_view format) {
  std::string file;
  export_puzzle(puzzle, format, [&](std::string_view part) { file += part; });
  return file;
}

std::string distinct_count(const Puzzle& puzzle) {
  return count(puzzle, Symmetry::all).solutions;
}

/// Small puzzles with solutions.
std::vector<Puzzle> puzzles_of_each_grid() {
  std::vector<Puzzle> puzzles;
  for (const std::string& file : {
           file_on("square", "2x3x2", any_copies_of("##\n#")),
           file_on("hex", " # #\n# . #\n # #", any_copies_of("# #")),
           file_on("hex", "2x3x2", "pieces = 'trihexes'\ndefaults.count = '0..2'"),
           file_on("triangle", "hexagon 2", any_copies_of("^v")),
           file_on("triangle", "2x2x2", any_copies_of("^v")),
           file_on("sphere", "tetrahedron 3", any_copies_of("##")),
           file_on("sphere", "2x3", any_copies_of("##")),
           file_on("rhombic", ".\n..#\n.#.#\n..#", any_copies_of(".\n..#\n.#")),
           file_on("tetra-octa", "..#\n.\n#\n\n.\n.#\n\n#\n.\n..#",
                   any_copies_of("..#\n\n.\n.#") + "[[piece]]\ncount = 3\nshape = '..#'"),
       }) {
    puzzles.push_back(read_puzzle(file));
  }
  return puzzles;
}

TEST(Grids, NamedBoardsLookLikeTheirNames) {
  EXPECT_EQ(redrawn("hex", "2x3"), "# # #\n # # #\n");
  EXPECT_EQ(redrawn("hex", "hexagon 2"), " # #\n# # #\n # #\n");
  EXPECT_EQ(redrawn("hex", "Triangle 3"), "  #\n # #\n# # #\n");
  EXPECT_EQ(redrawn("triangle", "2x2"), "v^v^\n v^v^\n");
  EXPECT_EQ(redrawn("triangle", "hexagon 1"), "^v^\nv^v\n");
  EXPECT_EQ(redrawn("triangle", "hexagon 2"), " ^v^v^\n^v^v^v^\nv^v^v^v\n v^v^v\n");
  EXPECT_EQ(redrawn("triangle", "triangle 2"), " ^\n^v^\n");
  EXPECT_EQ(redrawn("triangle", "triangle 3"), "  ^\n ^v^\n^v^v^\n");
  EXPECT_EQ(redrawn("sphere", "pyramid 2"), "##\n##\n\n#\n");
  EXPECT_EQ(redrawn("sphere", "tetrahedron 2"), ".\n##\n\n#\n#\n");
}

TEST(Grids, NamedBoardsHaveTheSymmetriesOfTheirNames) {
  // One cell, in any place: the cells, and then their orbits.
  const std::tuple<const char*, const char*, const char*, const char*> boards[] = {
      {"hex", "hexagon 4", "37", "6"},      {"hex", "triangle 7", "28", "7"},
      {"triangle", "hexagon 3", "54", "6"}, {"triangle", "triangle 4", "16", "5"},
      {"sphere", "pyramid 5", "55", "14"},  {"sphere", "tetrahedron 4", "20", "3"}};
  for (const auto& [grid, board, cells, orbits] : boards) {
    const std::string shape = std::string(grid) == "triangle" ? "^" : "#";
    const Puzzle puzzle =
        read_puzzle(file_on(grid, board, "fill = false\n[[piece]]\nshape = '" + shape + "'"));
    EXPECT_EQ(count(puzzle).solutions, cells) << board;
    EXPECT_EQ(distinct_count(puzzle), orbits) << board;
  }
}

TEST(Grids, DrawingsMayHaveDotsOrSpacesForGaps) {
  EXPECT_EQ(redrawn("hex", ". # # .\n #   ?"), " # #\n# . ?\n");
  EXPECT_EQ(redrawn("hex", ".#.#\n#...?"), " # #\n# . ?\n");
  EXPECT_EQ(redrawn("triangle", "..#\n.^ ?\n.\nv^V"), "  ^\n ^.?\n.\nv^v\n");
}

TEST(Grids, FaultsHaveTheirLines) {
  const std::string one = "pieces = 'trihexes'";
  const std::pair<std::string, const char*> cases[] = {
      {"\ngrid = 'octagon'", "2: 'octagon' is not a grid; those are square, hex, triangle, sphere"},
      {"\ngrid = 'hex'\n" + one, "2: this grid needs a board"},
      {file_on("hex", "# #\n# #", one), "4: a # lies between two hexagons"},
      {file_on("hex", "##", one), "3: a # lies between two hexagons"},
      {file_on("triangle", "^v^\n^v^", one), "4: a ^ stands where the triangle points the other"},
      {file_on("triangle", "###", one), "3: nothing says which way the triangles point"},
      {file_on("rhombic", ".\n.#", one), "4: the rhombic grid has no cell at 1,1"},
      {file_on("rhombic", "5x5", one), "3: a board on the rhombic grid must be drawn"},
      {file_on("sphere", "3x3x3", one), "3: a size gives one layer of spheres"},
      {file_on("sphere", "hexagon 3", one),
       "3: 'hexagon 3' is not a board of the sphere grid; it needs grid = \"hex\" or \"triangle\""},
      {file_on("hex", "star 3", one),
       R"(3: 'star 3' is not a board of the hex grid; write "6x10", "hexagon 4")"},
      {file_on("hex", "hexagon", one), "3: 'hexagon' needs the length of its side"},
      {file_on("hex", "hexagon 38", one), "3: the board has more than the limit of 4096"},
      {file_on("sphere", "pyramid 2000000000", one), "3: the board has more than the limit"},
      {file_on("triangle", "2000x1", one), "3: the board spans more than the limit"},
      {file_on("triangle", "3x3", one), "4: the set trihexes needs grid = \"hex\""},
      {file_on("hex", "3x3", "pieces = ['trihexes',\n'F']"),
       "5: the set pentominoes needs grid = \"square\""},
      {file_on("square", "1x2", "[[piece]]\nshape = '#'\ncolour = 'red'"),
       "6: colour must be \"#rrggbb\""},
      {file_on("square", "1x2", "[[piece]]\nshape = '#'\ngroup = 0"),
       "6: a group is a whole number from 1"},
      {file_on("square", "1x2", "[[piece]]\nshape = '#'\ngroup = [1]"),
       "6: group must be a number, or a list"},
      {file_on("square", "1x2", "[[piece]]\nshape = '#'\nweight = 1.5"),
       "6: weight must be a whole number"},
      {file_on("square", "1x2", "labels = 'a b'\n[groups]\ng = ['a',\n'c']"),
       "7: the group 'g' has 'c', which labels no cell"},
      {file_on("square", "1x2", "labels = 'a a'\n[groups]\ng = ['a']"),
       "6: the group 'g' has 'a', which labels several cells"},
      {file_on("square", "1x2", "labels = 'a b'\n[groups]\ng = ['a', 'a']"),
       "6: the group 'g' has 'a' twice"},
      {file_on("square", "1x2", "labels = 'a b'\n[groups]\ng = []"),
       "6: the group 'g' must be a list of labels"},
  };
  for (const auto& entry : cases) {
    EXPECT_THAT(refusal([&] { read_puzzle(entry.first); }), StartsWith(entry.second));
  }
  Puzzle puzzle = read_puzzle("board = '2x2'\npieces = 'dominoes'");
  puzzle.grid = GridKind::rhombic;
  EXPECT_EQ(refusal([&] { count(puzzle); }),
            "0: the board has cell 0,0, which is not on the rhombic grid");
}

TEST(Grids, AFileKeepsLabelsGroupsPaintsAndWeights) {
  const Puzzle puzzle = read_puzzle(to_toml(read_puzzle(file_on("hex", " # #\n# . #", R"(
labels = "z y\n1 2"
[groups]
top = ["z", "y"]
"the rest" = [2, "1"]
[[piece]]
shape = "#"
count = 3
colour = "#FF8800"
group = 2
[[piece]]
shape = "#"
group = [[1, 1], [2, 0]]
weight = -3)"))));
  EXPECT_EQ(find_cell(puzzle, "2"), (Cell{1, 2}));
  ASSERT_EQ(puzzle.label_groups.size(), 2);
  EXPECT_THAT(puzzle.label_groups[0].labels, ElementsAre("z", "y"));
  EXPECT_EQ(puzzle.label_groups[1].name, "the rest");
  EXPECT_THAT(puzzle.label_groups[1].labels, ElementsAre("2", "1"));
  EXPECT_EQ(puzzle.pieces[0].paint, "#ff8800");
  for (const Puzzle& copy : {puzzle, read_burrtools(exported_as(puzzle, "xmpuzzle"))}) {
    EXPECT_THAT(copy.pieces[0].groups, ElementsAre(Pair(2, 3)));
    EXPECT_THAT(copy.pieces[1].groups, ElementsAre(Pair(1, 1), Pair(2, 0)));
    EXPECT_EQ(copy.pieces[1].weight, -3);
  }
}

TEST(Grids, TextSolutionsAreReadBack) {
  for (Puzzle& puzzle : puzzles_of_each_grid()) {
    int left = 5;
    solve(puzzle, [&](Solution solution) {
      EXPECT_EQ(read_placements(puzzle, to_text(puzzle, solution)), solution)
          << to_text(puzzle, solution);
      solution.resize(1);
      EXPECT_EQ(read_placements(puzzle, to_text(puzzle, solution)), solution);
      return --left > 0;
    });
    EXPECT_LT(left, 5) << to_toml(puzzle);
  }
}

TEST(Grids, TextSolutionsLookLikeTheirBoards) {
  const Puzzle ring = read_puzzle(file_on("hex", " # #\n# . #\n # #", any_copies_of("# #")));
  const Solution pair = read_placements(ring, "A A\n. . .");
  EXPECT_EQ(to_text(ring, pair), "  A1  A1\n .   .   .\n   .   .\n");
  EXPECT_THAT(packing_json(ring, pair), StartsWith(R"({"grid":"hex","rows":["  A1  A1",)"));
  EXPECT_THAT(refusal([&] { read_placements(ring, ". A A"); }),
              StartsWith("1: this row has 3 cells where the board has 2"));
  EXPECT_THAT(refusal([&] { find_cell(ring, "0,0"); }),
              HasSubstr("that row runs from column 1 to 2"));

  const Puzzle notched =
      read_puzzle(file_on("triangle", " ^v^v^\n^v^ ^v^", "[[piece]]\nshape = '^v^'"));
  const Solution right = read_placements(notched, " ^v^v^\n^v^ AAA");
  EXPECT_EQ(to_text(notched, right), " .....\n....AAA\n");
  EXPECT_THAT(refusal([&] { read_placements(notched, "A...A\nA......"); }),
              HasSubstr("do not have that piece's shape"));
}

TEST(Grids, ExportsKeepTheCounts) {
  for (Puzzle& puzzle : puzzles_of_each_grid()) {
    // A file begins at the origin, wherever the board lies.
    for (BoardCell& cell : puzzle.board) cell.at = geometry::minus(cell.at, {30, 60, 30});
    for (const char* format : {"toml", "xmpuzzle"}) {
      const std::string file = exported_as(puzzle, format);
      const Puzzle copy = std::get<Puzzle>(read_puzzle_file(file).content);
      EXPECT_EQ(count(copy).solutions, count(puzzle).solutions) << file;
      EXPECT_EQ(distinct_count(copy), distinct_count(puzzle)) << file;
    }
  }
}

TEST(Grids, ExportsKeepColoursLeftCellsAndNames) {
  Puzzle puzzle = read_burrtools(contents("tests/formats/pack/two-problems.xmpuzzle"), 2);
  puzzle.title = "<a & \"b\">";
  const Puzzle copy = read_burrtools(exported_as(puzzle, "xmpuzzle"));
  EXPECT_EQ(count(copy).solutions, "27");
  EXPECT_EQ(copy.title, puzzle.title);

  Puzzle calendar = read_puzzle(contents("examples/calendar.toml"));
  calendar.left_empty = {find_cell(calendar, "May"), find_cell(calendar, "1")};
  EXPECT_EQ(count(read_puzzle(exported_as(calendar, "toml"))).solutions, "57");
  EXPECT_EQ(count(read_burrtools(exported_as(calendar, "xmpuzzle"))).solutions, "57");
}

TEST(Grids, ExportsNameWhatTheyCannotHold) {
  const auto refused = [](const Puzzle& puzzle, const char* format) {
    return refusal([&] { exported_as(puzzle, format); });
  };
  EXPECT_THAT(refused(read_puzzle("board = '9x10'\npieces = 'one-sided-pentominoes'"), "xmpuzzle"),
              HasSubstr("cannot hold that piece F may not turn over"));
  EXPECT_THAT(refused(read_puzzle(file_on("hex", "# ?", any_copies_of("#"))), "xmpuzzle"),
              HasSubstr("cannot hold optional hexagons"));
  Puzzle loose = read_puzzle("board = '2x2'\nfill = false\nmax_holes = 1\npieces = 'dominoes'");
  EXPECT_THAT(refused(loose, "xmpuzzle"), HasSubstr("cannot hold a max_holes"));
  loose.pinned = {{0, {{0, 0}, {0, 1}}}};
  EXPECT_THAT(refused(loose, "toml"), HasSubstr("cannot hold pinned pieces"));
  EXPECT_THAT(refusal([] { export_cover(read_dlx("a\na"), "toml", [](std::string_view) {}); }),
              HasSubstr("cannot hold an exact cover"));
}

TEST(Grids, BurrToolsVoxelsMustLieOnTheGrid) {
  for (const char* type : {"2", "3", "4"}) {
    const std::string file = std::string("<puzzle><gridType type='") + type + R"('/><shapes>
      <voxel x="2" y="1" z="1">_#</voxel></shapes>
      <problems><problem><shapes><shape id="0"/></shapes><result id="0"/></problem></problems></puzzle>)";
    EXPECT_THAT(refusal([&] { read_burrtools(file); }),
                StartsWith("2: the shape has a voxel at x=1 y=0 z=0, where the"));
  }
}

TEST(Grids, BurrToolsFilesHaveTheirAssemblies) {
  const auto folder = outside_data("pack");
  if (!folder) GTEST_SKIP() << "no outside data";
  const std::tuple<const char*, int, const char*> problems[] = {
      {"burrtools/BallRoom", 1, "2"},
      {"burrtools/BallRoom", 2, "1"},
      {"burrtools/BallRoom", 3, "3"},
      {"burrtools/Prisgon", 1, "1"},
      {"burrtools/Prisgon", 2, "1"},
      {"burrtools/HexSticks", 1, "33"},
      {"burrtools/FourPieceTetrahedron", 1, "1"},
      {"grids/tetrahexes-4x7", 1, "9"},
      {"grids/hexiamonds-4x9", 1, "74"},
      {"grids/lonpos-pyramid", 1, "306"}};
  for (const auto& [name, problem, assemblies] : problems) {
    const std::string file = contents(*folder / (std::string(name) + ".xmpuzzle"));
    EXPECT_EQ(distinct_count(read_burrtools(file, problem)), assemblies) << name;
  }
}

}  // namespace
}  // namespace tessera::test
