#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

// Judges a binary STL file by its bytes alone, with no code of the writer's.

namespace tessera::test {

using Xyz = std::array<double, 3>;
using Facet = std::array<Xyz, 3>;

/// Facets that hang together.
struct Shell {
  std::vector<Facet> facets;
  Xyz least;
  Xyz most;
  double volume = 0;  ///< Negative round a cavity.
  double base = 0;    ///< The area that lies at the least z.

  [[nodiscard]] double size(int axis) const { return most[axis] - least[axis]; }
};

/// In the order of their first facets.
std::vector<Shell> shells_in(std::string_view stl);

/// Empty if each side has one twin, and no facet is degenerate, wrongly turned or met by another.
std::string flaw_in(std::string_view stl);

/// The least distance between any two of these surfaces.
double least_gap(const std::vector<Shell>& shells);

}  // namespace tessera::test
