#include "sudoku/generator/orbits.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tessera::sudoku::generator {
namespace {

/// Where the motions that generate the symmetry take a cell.
std::vector<int> images(int cell, int size, Symmetry symmetry) {
  const int row = cell / size;
  const int column = cell % size;
  const int turned = column * size + (size - 1 - row);
  const int mirrored = row * size + (size - 1 - column);
  switch (symmetry) {
    case Symmetry::none:
      break;
    case Symmetry::rotate180:
      return {size * size - 1 - cell};
    case Symmetry::rotate90:
      return {turned};
    case Symmetry::mirror:
      return {mirrored};
    case Symmetry::flip:
      return {(size - 1 - row) * size + column};
    case Symmetry::diagonal:
      return {column * size + row};
    case Symmetry::dihedral:
      return {turned, mirrored};
  }
  return {};
}

}  // namespace

std::vector<Orbit> orbits_of(int size, Symmetry symmetry) {
  std::vector<Orbit> orbits;
  std::vector<bool> taken(size * size);
  for (int first = 0; first < size * size; ++first) {
    if (taken[first]) continue;
    taken[first] = true;
    Orbit orbit = {first};
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      for (const int image : images(orbit[next], size, symmetry)) {
        if (!taken[image]) orbit.push_back(image);
        taken[image] = true;
      }
    }
    orbits.push_back(std::move(orbit));
  }
  return orbits;
}

std::vector<std::vector<int>> motions_of(int size, Symmetry symmetry) {
  std::vector<std::vector<int>> motions(1, std::vector<int>(size * size));
  std::iota(motions[0].begin(), motions[0].end(), 0);
  for (std::size_t next = 0; next < motions.size(); ++next) {
    for (std::size_t which = 0; which < images(0, size, symmetry).size(); ++which) {
      std::vector<int> motion = motions[next];
      for (int& cell : motion) cell = images(cell, size, symmetry)[which];
      if (std::find(motions.begin(), motions.end(), motion) == motions.end()) {
        motions.push_back(std::move(motion));
      }
    }
  }
  return motions;
}

}  // namespace tessera::sudoku::generator
