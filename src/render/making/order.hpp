#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "render/drawing.hpp"
#include "render/shapes/tiling.hpp"
#include "tessera/making.hpp"

namespace tessera::render {

inline constexpr std::size_t max_made_pieces = 5'000;
inline constexpr std::size_t max_made_cells = 50'000;
inline constexpr std::size_t max_made_balls = 1'000;
inline constexpr std::size_t max_plates = 100;

/// What is to be made, checked. Holds on to its arguments.
struct Order {
  struct Item {
    std::string name;
    Colour colour = 0;
    std::vector<Cell>
        cells;  ///< In their places if assembled, and else in as few layers as can be.
    int copies = 1;
  };

  /// Throws InputError.
  Order(const Puzzle& of, const Making& how, double usual_clearance);

  const Puzzle& puzzle;
  const Making& making;
  Tiling tiling;
  double clearance;
  std::vector<Cell> board;
  bool is_flat = true;
  std::vector<Item> items;
  std::vector<std::string> warnings;
};

/// The outer edge of a tray round these places, which are in millimetres.
Polygon tray_outline(const Order& order, const std::vector<Vec>& places);

/// Where something goes on its plate.
struct Berth {
  std::size_t plate = 0;
  bool turned = false;  ///< By a quarter, from x towards y.
  Vec shift;

  [[nodiscard]] Vec operator()(Vec at) const {
    return (turned ? Vec{-at.y, at.x, at.z} : at) + shift;
  }
};

struct Footprint {
  std::string name;  ///< For a message.
  Extent extent;
};

/// Left free round the edge of a plate, in millimetres.
inline constexpr double plate_border = 1;

/// In rows, apart from each other and resting on z = 0. Throws InputError for what does not fit.
std::vector<Berth> berths_for(const std::vector<Footprint>& things, const Making& making);

}  // namespace tessera::render
