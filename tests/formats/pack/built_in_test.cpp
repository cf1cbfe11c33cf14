#include "formats/pack/built_in.hpp"

#include <set>

#include <gmock/gmock.h>

#include "formats/pack/board_text.hpp"
#include "geometry/lattice.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::test {
namespace {

TEST(BuiltInSets, HaveThePublishedNumbersOfShapesAndOrientations) {
  const std::tuple<const char*, bool, std::size_t, std::size_t> sets[] = {
      {"dominoes", false, 1, 2},         {"trominoes", false, 2, 6},
      {"tetrominoes", false, 5, 19},     {"pentominoes", false, 12, 63},
      {"hexominoes", false, 35, 216},    {"one-sided-pentominoes", false, 18, 63},
      {"tetracubes", true, 8, 86},       {"soma", true, 7, 92},
      {"pentacubes", true, 29, 534},     {"kanoodle", false, 12, 60},
      {"iq-puzzler-pro", false, 12, 72},
  };
  for (const auto& [set, solid, shapes, orientations] : sets) {
    const std::vector<Piece> pieces = built_in_pieces(set);
    std::set<std::string> names;
    std::set<geometry::Shape> turned;
    for (const Piece& piece : pieces) {
      names.insert(piece.name);
      for (auto& shape : geometry::orientations(piece.cells, piece.turn, solid))
        turned.insert(shape);
    }
    EXPECT_EQ(pieces.size(), shapes) << set;
    EXPECT_EQ(names.size(), shapes) << set;
    EXPECT_EQ(turned.size(), orientations) << set;
  }
}

TEST(BuiltInSets, OfHexagonsAndTrianglesHaveThePublishedNumbersToo) {
  const std::tuple<const char*, GridKind, std::size_t, std::size_t> sets[] = {
      {"trihexes", GridKind::hex, 3, 11},
      {"tetrahexes", GridKind::hex, 7, 44},
      {"pentahexes", GridKind::hex, 22, 186},
      {"pentiamonds", GridKind::triangle, 4, 36},
      {"hexiamonds", GridKind::triangle, 12, 94},
      {"one-sided-hexiamonds", GridKind::triangle, 19, 94},
      {"heptiamonds", GridKind::triangle, 24, 250},
  };
  for (const auto& [set, grid, shapes, orientations] : sets) {
    std::set<std::string> names;
    std::set<geometry::Shape> turned;
    for (const Piece& piece : formats::built_in_pieces_on(grid, set)) {
      EXPECT_TRUE(names.insert(piece.name).second) << set;
      for (auto& shape : geometry::lattice_of(grid).orientations(piece.cells, piece.turn, false))
        turned.insert(shape);
    }
    EXPECT_EQ(names.size(), shapes) << set;
    EXPECT_EQ(turned.size(), orientations) << set;
    EXPECT_THAT(formats::built_in_sets(grid), testing::Contains(set));
  }
}

void expect_letters(const char* set, const std::map<std::string, const char*>& drawings) {
  for (const Piece& piece : built_in_pieces(set)) {
    EXPECT_THAT(geometry::orientations(piece.cells, Turn::flip, false),
                testing::Contains(formats::read_shape({drawings.at(piece.name)})))
        << piece.name;
  }
}

TEST(BuiltInSets, HaveTheirUsualLetters) {
  expect_letters(
      "tetrominoes",
      {{"I", "####"}, {"O", "##\n##"}, {"T", "###\n.#."}, {"L", "#.\n#.\n##"}, {"S", ".##\n##."}});
  expect_letters("pentominoes", {{"F", ".##\n##.\n.#."},
                                 {"I", "#####"},
                                 {"L", "####\n#..."},
                                 {"N", "##..\n.###"},
                                 {"P", "##\n##\n#."},
                                 {"T", "###\n.#.\n.#."},
                                 {"U", "#.#\n###"},
                                 {"V", "#..\n#..\n###"},
                                 {"W", "#..\n##.\n.##"},
                                 {"X", ".#.\n###\n.#."},
                                 {"Y", "####\n.#.."},
                                 {"Z", "##.\n.#.\n.##"}});
}

}  // namespace
}  // namespace tessera::test
