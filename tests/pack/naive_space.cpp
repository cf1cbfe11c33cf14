#include "pack/naive_space.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

namespace tessera::test {
namespace {

using Basis = std::array<Vector, 3>;  ///< Where a motion takes the three unit vectors.
using Rounded = std::array<long, 3>;

constexpr Basis still_basis = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

Vector operator+(Vector a, Vector b) {
  return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

Vector operator*(double factor, Vector a) {
  return {factor * a[0], factor * a[1], factor * a[2]};
}

Vector operator-(Vector a, Vector b) {
  return a + -1 * b;
}

Vector operator*(const Basis& basis, Vector a) {
  return a[0] * basis[0] + a[1] * basis[1] + a[2] * basis[2];
}

double dot(Vector a, Vector b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Rounded rounded(Vector a) {
  return {std::lround(a[0] * 1024), std::lround(a[1] * 1024), std::lround(a[2] * 1024)};
}

/// A regular polygon's prism. `first` is the angle of a corner, in twelfths of a turn.
std::vector<Vector> prism_round(Vector centre, int sides, double radius, double first) {
  std::vector<Vector> corners;
  for (int i = 0; i < 2 * sides; ++i) {
    const double angle = 2 * std::numbers::pi * (first / 12 + 1.0 * i / sides);
    corners.push_back(centre + Vector{radius * std::cos(angle), radius * std::sin(angle),
                                      i < sides ? -0.5 : 0.5});
  }
  return corners;
}

/// The middle of the block of `side` coordinates that holds `at`, where blocks are 2 long, and the
/// way from that middle to `at`, in coordinates.
std::pair<Vector, Vector> in_block(Vector at, int side) {
  const Vector block = {std::floor(at[0] / side), std::floor(at[1] / side),
                        std::floor(at[2] / side)};
  return {2 * block, at - side * block - (side - 1) / 2.0 * Vector{1, 1, 1}};
}

std::vector<Vector> rhombic_corners(Vector at) {
  const auto [middle, out] = in_block(at, 5);
  std::map<double, Vector> by_length;
  for (int axis = 0; axis < 3; ++axis)
    by_length[std::abs(out[axis])] = (out[axis] < 0 ? -1 : 1) * still_basis[axis];
  if (by_length.size() < 3) return {};
  const Vector face = middle + by_length[2];
  return {middle, face, face + by_length[1] + by_length[0], face + by_length[1] - by_length[0]};
}

std::vector<Vector> tetra_octa_corners(Vector at) {
  const auto [middle, out] = in_block(at, 3);
  const double sign = std::lround((middle[0] + middle[1] + middle[2]) / 2) % 2 == 0 ? 1 : -1;
  if (out == Vector{}) {
    return {middle - sign * Vector{1, 1, 1}, middle + sign * Vector{-1, 1, 1},
            middle + sign * Vector{1, -1, 1}, middle + sign * Vector{1, 1, -1}};
  }
  if (out[0] * out[1] * out[2] != sign) return {};
  std::vector<Vector> corners = {middle + out};
  for (int axis = 0; axis < 3; ++axis)
    corners.push_back(middle + out - 2 * out[axis] * still_basis[axis]);
  return corners;
}

/// A set of motions, in which two that differ only by rounding are one.
using Bases = std::map<std::array<Rounded, 3>, Basis>;

void add_basis(const Basis& basis, Bases& bases) {
  bases.emplace(std::array{rounded(basis[0]), rounded(basis[1]), rounded(basis[2])}, basis);
}

Bases products_of(const std::vector<Basis>& generators) {
  Bases found;
  add_basis(still_basis, found);
  for (std::size_t before = 0; before != found.size();) {
    before = found.size();
    for (const auto& [key, known] : Bases(found)) {
      for (const Basis& by : generators)
        add_basis({by * known[0], by * known[1], by * known[2]}, found);
    }
  }
  return found;
}

/// Every motion that lays three balls that touch each other on three such balls.
Bases motions_of_balls(bool mirrored) {
  std::vector<Vector> touching;
  for (int i = 0; i < 27; ++i) {
    const Vector at = centre_in_space(GridKind::sphere, {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1});
    if (std::abs(dot(at, at) - 1) < 1e-6) touching.push_back(at);
  }
  std::vector<Basis> frames;
  for (const Vector a : touching) {
    for (const Vector b : touching) {
      if (std::abs(dot(a, b) - 0.5) > 1e-6) continue;
      const Vector y = 2 / std::numbers::sqrt3 * (b - 0.5 * a);
      frames.push_back(
          {a,
           y,
           {a[1] * y[2] - a[2] * y[1], a[2] * y[0] - a[0] * y[2], a[0] * y[1] - a[1] * y[0]}});
    }
  }
  Bases found;
  for (const Basis& from : frames) {
    for (const Basis& to : frames) {
      for (const double hand : {1.0, mirrored ? -1.0 : 1.0}) {
        const auto image = [&](int axis) {
          return to * Vector{from[0][axis], from[1][axis], hand * from[2][axis]};
        };
        add_basis({image(0), image(1), image(2)}, found);
      }
    }
  }
  return found;
}

Bases motions_in_space(GridKind grid, bool solid, Moves moves) {
  if (moves == Moves::slides) return products_of({});
  const bool mirrored = moves == Moves::reflections_too;
  if (grid == GridKind::sphere && solid) return motions_of_balls(mirrored);
  const bool sixfold = grid == GridKind::hex || grid == GridKind::triangle;
  const double c = sixfold ? 0.5 : 0;
  const double s = std::sqrt(1 - c * c);
  std::vector<Basis> generators = {{{{c, s, 0}, {-s, c, 0}, {0, 0, 1}}}};
  if (solid && sixfold) generators.push_back({{{1, 0, 0}, {0, -1, 0}, {0, 0, -1}}});
  if (solid && !sixfold) generators.push_back({{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}});
  if (mirrored) generators.push_back({{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}});
  return products_of(generators);
}

struct Figure {
  Vector centre;
  std::vector<Vector> corners;

  Figure(GridKind grid, Cell cell)
      : centre(centre_in_space(grid, cell)), corners(corners_in_space(grid, cell)) {}

  /// Whether it has the other's shape and bearing once `basis` has turned it.
  [[nodiscard]] bool turns_into(const Figure& other, const Basis& basis) const {
    return std::all_of(corners.begin(), corners.end(), [&](Vector corner) {
      const Vector there = other.centre + basis * (corner - centre);
      return std::any_of(other.corners.begin(), other.corners.end(),
                         [&](Vector known) { return dot(known - there, known - there) < 1e-9; });
    });
  }
};

}  // namespace

std::vector<Vector> corners_in_space(GridKind grid, Cell cell) {
  using std::numbers::sqrt2;
  using std::numbers::sqrt3;
  const double x = cell.column;
  const double y = cell.row;
  const double z = cell.layer;
  const bool even = (cell.row + cell.column) % 2 == 0;
  switch (grid) {
    case GridKind::square:
      return {{x, y, z}};
    case GridKind::hex:
      return prism_round({x + y / 2, y * sqrt3 / 2, z}, 6, 1 / sqrt3, 1);
    case GridKind::triangle:
      return prism_round({(x + 1) / 2, (y + (even ? 1.0 : 2.0) / 3) * sqrt3 / 2, z}, 3, 1 / sqrt3,
                         even ? 3 : 9);
    case GridKind::sphere:
      return {{x + z / 2, y + z / 2, z / sqrt2}};
    case GridKind::rhombic:
      return rhombic_corners({x, y, z});
    case GridKind::tetra_octa:
      return tetra_octa_corners({x, y, z});
  }
  return {};
}

Vector centre_in_space(GridKind grid, Cell cell) {
  const std::vector<Vector> corners = corners_in_space(grid, cell);
  Vector sum{};
  for (const Vector corner : corners) sum = sum + 1.0 / corners.size() * corner;
  return sum;
}

std::vector<std::vector<Cell>> congruent_lists(GridKind grid, const std::vector<Cell>& cells,
                                               const std::vector<Cell>& onto, bool solid,
                                               Moves moves) {
  static std::map<std::tuple<GridKind, bool, Moves>, Bases> known_motions;
  Bases& motions = known_motions[{grid, solid, moves}];
  if (motions.empty()) motions = motions_in_space(grid, solid, moves);
  if (cells.empty()) return {{}};

  std::vector<Figure> figures;
  figures.reserve(cells.size());
  for (const Cell cell : cells) figures.emplace_back(grid, cell);
  std::map<Rounded, std::pair<Cell, Figure>> targets;
  for (const Cell cell : onto)
    targets.emplace(rounded(centre_in_space(grid, cell)), std::pair(cell, Figure(grid, cell)));

  std::set<std::vector<Cell>> found;
  for (const auto& [key, basis] : motions) {
    for (const auto& [place, anchor] : targets) {
      std::vector<Cell> list;
      for (const Figure& figure : figures) {
        const auto there = targets.find(
            rounded(anchor.second.centre + basis * (figure.centre - figures[0].centre)));
        if (there == targets.end() || !figure.turns_into(there->second.second, basis)) break;
        list.push_back(there->second.first);
      }
      if (list.size() == cells.size()) found.insert(list);
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace tessera::test
