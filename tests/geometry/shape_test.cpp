#include "geometry/shape.hpp"

#include <algorithm>

#include <gtest/gtest.h>

namespace tessera::geometry {
namespace {

const std::vector<Cell> ell = {{0, 0}, {1, 0}, {2, 0}, {2, 1}};
const std::vector<Cell> screw = {{0, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, 1, 1}};

TEST(Shape, NormalisingSlidesAndSorts) {
  EXPECT_EQ(normalised({{5, -1, 2}, {4, 0, 2}}), (Shape{{0, 1}, {1, 0}}));
  EXPECT_EQ(extent(ell), (Cell{3, 2, 1}));
}

TEST(Shape, TurningGivesEachOrientationOnce) {
  EXPECT_EQ(orientations(ell, Turn::fixed, false), std::vector<Shape>{ell});
  EXPECT_EQ(orientations(ell, Turn::rotate, false).size(), 4U);
  EXPECT_EQ(orientations(ell, Turn::flip, false).size(), 8U);
  EXPECT_EQ(orientations(ell, Turn::rotate, true).size(), 24U);
  EXPECT_EQ(orientations({{0, 0}, {0, 1}}, Turn::flip, true).size(), 3U);
}

TEST(Shape, ASolidPieceIsNeverMirrored) {
  const std::vector<Shape> shapes = orientations(screw, Turn::flip, true);
  const Shape mirrored = normalised({{0, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, 1, -1}});
  EXPECT_EQ(shapes.size(), 12U);
  EXPECT_EQ(std::count(shapes.begin(), shapes.end(), mirrored), 0);
}

}  // namespace
}  // namespace tessera::geometry
