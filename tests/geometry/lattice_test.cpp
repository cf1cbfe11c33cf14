#include "geometry/lattice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

namespace tessera::geometry {
namespace {

/// The cells near the origin, on both sides of it.
std::vector<Cell> sample_of(const Lattice& lattice) {
  const int reach = lattice.has_layers ? 1 : 3;
  std::vector<Cell> cells;
  for (int layer = -reach; layer <= reach; ++layer) {
    for (int row = -reach; row <= reach; ++row) {
      for (int column = -reach; column <= reach; ++column) {
        if (lattice.has({row, column, layer})) cells.push_back({row, column, layer});
      }
    }
  }
  return cells;
}

double gap(Point a, Point b) {
  return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/// Signed, so that a face that is wound the wrong way takes away from it.
double volume_of(const std::vector<Face>& faces) {
  double volume = 0;
  for (const Face& face : faces) {
    for (std::size_t i = 2; i < face.corners.size(); ++i) {
      const Point a = face.corners[0];
      const Point b = face.corners[i - 1];
      const Point c = face.corners[i];
      volume += a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) +
                a.z * (b.x * c.y - b.y * c.x);
    }
  }
  return volume / 6;
}

TEST(Lattice, NeighboursExistAndAreMutual) {
  for (const Lattice* lattice : all_lattices()) {
    EXPECT_EQ(&lattice_of(lattice->kind), lattice);
    for (const Cell cell : sample_of(*lattice)) {
      for (const Cell neighbour : lattice->neighbours(cell)) {
        ASSERT_TRUE(lattice->has(neighbour)) << lattice->name;
        const std::vector<Cell> back = lattice->neighbours(neighbour);
        EXPECT_EQ(std::count(back.begin(), back.end(), cell), 1) << lattice->name;
      }
    }
  }
}

TEST(Lattice, FacesCloseRoundTheRightVolume) {
  constexpr double triangle = std::numbers::sqrt3 / 4;
  const std::array<double, 6> volumes = {1, 6 * triangle, triangle, 0, 1.0 / 24, 1.0 / 6};
  for (const Lattice* lattice : all_lattices()) {
    for (const Cell cell : sample_of(*lattice)) {
      const bool regular = lattice->kind == GridKind::tetra_octa && (cell.row + 3) % 3 == 1;
      EXPECT_NEAR(volume_of(lattice->faces(cell)),
                  volumes[static_cast<int>(lattice->kind)] * (regular ? 2 : 1), 1e-9)
          << lattice->name;
    }
  }
}

TEST(Lattice, SidesGoRoundAPolygon) {
  for (const GridKind kind : {GridKind::square, GridKind::hex, GridKind::triangle}) {
    const Lattice& lattice = lattice_of(kind);
    for (const Cell cell : sample_of(lattice)) {
      const std::vector<Face> sides = lattice.sides(cell);
      ASSERT_EQ(sides.size() + 2, lattice.neighbours(cell).size());
      for (std::size_t i = 0; i < sides.size(); ++i) {
        EXPECT_NEAR(gap(sides[i].corners.at(0), sides[i].corners.at(1)), 1, 1e-9);
        EXPECT_NEAR(gap(sides[i].corners[1], sides[(i + 1) % sides.size()].corners.at(0)), 0, 1e-9);
      }
    }
  }
}

TEST(Lattice, MotionsKeepDistances) {
  const std::array<std::size_t, 6> rotations = {24, 12, 12, 120, 24, 24};
  for (const Lattice* lattice : all_lattices()) {
    EXPECT_EQ(lattice->motions(Turn::flip, true).size(),
              rotations[static_cast<int>(lattice->kind)]);
    const std::vector<Cell> cells = sample_of(*lattice);
    for (const Motion& motion : lattice->all_motions(true)) {
      const std::vector<Cell> images = lattice->moved(cells, motion);
      ASSERT_EQ(images.size(), motion.divisor == 1 ? cells.size() : 0);
      for (std::size_t i = 1; i < images.size(); ++i) {
        ASSERT_TRUE(lattice->has(images[i])) << lattice->name;
        EXPECT_NEAR(gap(lattice->centre(images[i]), lattice->centre(images[i / 2])),
                    gap(lattice->centre(cells[i]), lattice->centre(cells[i / 2])), 1e-9);
      }
    }
  }
}

TEST(Lattice, BallsInAHexagonalLayerTakeSixthTurns) {
  // No symmetry of its own: 12 ways in each of the four layers.
  const std::vector<Cell> hook = {{0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {0, 0, 1}};
  EXPECT_EQ(lattice_of(GridKind::sphere).orientations(hook, Turn::flip, true).size(), 48);
}

TEST(Lattice, ASlidingTriangleSweepsTheOneBetween) {
  const Lattice& lattice = lattice_of(GridKind::triangle);
  EXPECT_EQ(lattice.swept({0, 0}, {1, 1}), (std::vector<Cell>{{0, 1}, {1, 1}}));
  EXPECT_EQ(lattice.swept({0, 1}, {1, 1}), (std::vector<Cell>{{1, 1}, {1, 2}}));
  EXPECT_EQ(lattice.swept({0, 1}, {0, 0, -1}), (std::vector<Cell>{{0, 1, -1}}));
}

TEST(Lattice, HexagonsAreSixTrianglesRoundACorner) {
  std::set<Cell> used;
  const Lattice& lattice = lattice_of(GridKind::triangle);
  for (const Cell hexagon : sample_of(lattice_of(GridKind::hex))) {
    const std::vector<Cell> six = triangles_of(hexagon);
    EXPECT_EQ(lattice.orientations(six, Turn::flip, false).size(), 1);
    for (const Cell triangle : six) EXPECT_TRUE(used.insert(triangle).second);
  }
}

}  // namespace
}  // namespace tessera::geometry
