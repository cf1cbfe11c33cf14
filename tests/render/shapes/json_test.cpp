#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tessera/error.hpp"
#include "tessera/shapes.hpp"

namespace tessera {
namespace {

nlohmann::json shape_of(GridKind grid, const std::vector<Cell>& cells) {
  return nlohmann::json::parse(shape_json(grid, cells));
}

TEST(ShapeJson, ADominoIsOneBody) {
  const nlohmann::json domino = shape_of(GridKind::square, {{0, 0}, {0, 1}});
  EXPECT_EQ(domino["centres"].dump(), "[[0.5,0.5,0.5],[1.5,0.5,0.5]]");
  EXPECT_EQ(domino["outlines"].dump(), R"([{"corners":[[0,0],[2,0],[2,1],[0,1]],"layer":0}])");
  EXPECT_EQ(domino["faces"].size(), 10U);
  EXPECT_EQ(domino["edges"].size(), 16U);
  EXPECT_EQ(domino["axes"].dump(), "[[0,1,0],[1,0,0],[0,0,1]]");
}

TEST(ShapeJson, ARingOfHexagonsHasAHole) {
  const nlohmann::json ring =
      shape_of(GridKind::hex, {{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}});
  std::vector<std::size_t> corners;
  for (const nlohmann::json& outline : ring["outlines"])
    corners.push_back(outline["corners"].size());
  EXPECT_THAT(corners, testing::UnorderedElementsAre(18, 6));
}

TEST(ShapeJson, BallsThatTouchHaveARod) {
  EXPECT_EQ(shape_of(GridKind::sphere, {{0, 0}, {1, 1}, {0, 0, 1}})["rods"].dump(),
            "[[0,2],[1,2]]");
}

TEST(ShapeJson, RefusesCellsThatAreNoShape) {
  EXPECT_THROW(shape_of(GridKind::square, {{}, {}}), InputError);
  EXPECT_THROW(shape_of(GridKind::square, {{1 << 30, 0}}), InputError);
  EXPECT_THROW(shape_of(GridKind::rhombic, {{}}), InputError);
}

}  // namespace
}  // namespace tessera
