#include "render/packing/colours.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "geometry/shape.hpp"

namespace tessera::render {
namespace {

using Neighbours = std::vector<std::set<int>>;

Neighbours neighbours_in(const formats::Chart& chart) {
  Neighbours neighbours(chart.names.size());
  for (std::size_t index = 0; index < chart.owners.size(); ++index) {
    const int piece = chart.owners[index];
    if (piece < 0) continue;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
      const int other = chart.owner(geometry::plus(chart.cell_of(index), step));
      if (other < 0 || other == piece) continue;
      neighbours[piece].insert(other);
      neighbours[other].insert(piece);
    }
  }
  return neighbours;
}

/// Takes away the piece with the fewest neighbours until none is left, and reverses that order. On
/// a flat map each piece then comes after at most five of its neighbours.
std::vector<int> colouring_order(Neighbours neighbours) {
  std::set<std::pair<std::size_t, int>> waiting;
  for (int piece = 0; piece < std::ssize(neighbours); ++piece) {
    waiting.emplace(neighbours[piece].size(), piece);
  }
  std::vector<int> order;
  while (!waiting.empty()) {
    const int piece = waiting.extract(waiting.begin()).value().second;
    order.push_back(piece);
    for (const int other : neighbours[piece]) {
      waiting.erase({neighbours[other].size(), other});
      neighbours[other].erase(piece);
      waiting.emplace(neighbours[other].size(), other);
    }
  }
  std::reverse(order.begin(), order.end());
  return order;
}

}  // namespace

std::vector<Colour> piece_colours(const formats::Chart& chart) {
  constexpr Colour unchosen = 0;
  const Neighbours neighbours = neighbours_in(chart);
  std::vector<Colour> colours(neighbours.size(), unchosen);
  for (const int piece : colouring_order(neighbours)) {
    const auto is_taken = [&](Colour colour) {
      return std::any_of(neighbours[piece].begin(), neighbours[piece].end(),
                         [&](int other) { return colours[other] == colour; });
    };
    std::size_t choice = chart.identities[piece];
    const std::size_t last_choice = choice + palette.size();
    while (choice < last_choice && is_taken(palette[choice % palette.size()])) ++choice;
    colours[piece] = palette[choice % palette.size()];
  }
  return colours;
}

Colour ink_on(Colour background) {
  const double brightness =
      0.299 * (background >> 16) + 0.587 * (background >> 8 & 0xFF) + 0.114 * (background & 0xFF);
  return brightness < 100 ? 0xFFFFFF : 0x000000;
}

}  // namespace tessera::render
