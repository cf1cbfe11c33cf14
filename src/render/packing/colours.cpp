#include "render/packing/colours.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "formats/pack/notation.hpp"
#include "render/shapes/tiling.hpp"
#include "tessera/error.hpp"
#include "tessera/shapes.hpp"

namespace tessera::render {
namespace {

using Neighbours = std::vector<std::set<int>>;

Neighbours neighbours_in(const formats::Chart& chart) {
  const Tiling tiling(chart.grid);
  Neighbours neighbours(chart.names.size());
  for (std::size_t index = 0; index < chart.owners.size(); ++index) {
    const int piece = chart.owners[index];
    if (piece < 0) continue;
    const Cell cell = chart.cell_of(index);
    for (const Cell step : tiling.shape(cell).steps) {
      const int other = chart.owner(geometry::plus(cell, step));
      if (other >= 0 && other != piece) neighbours[piece].insert(other);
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

double brightness_of(Colour colour) {
  return 0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 0xFF) + 0.114 * (colour & 0xFF);
}

}  // namespace

Colour own_colour(int piece, const std::string& paint) {
  if (paint.empty()) {
    const std::size_t round = piece / palette.size();
    return blend(palette[piece % palette.size()], palette[(piece + 3 * round) % palette.size()],
                 0.4);
  }
  if (paint.size() != 7 || paint[0] != '#' ||
      paint.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    throw InputError("a piece's paint is not of the form #rrggbb");
  }
  return std::stoul(paint.substr(1), nullptr, 16);
}

std::vector<Colour> piece_colours(const formats::Chart& chart) {
  constexpr Colour unchosen = 0x1000000;
  std::vector<Colour> colours(chart.names.size(), unchosen);
  for (std::size_t piece = 0; piece < chart.paints.size(); ++piece) {
    if (chart.identities[piece] < chart.kinds || !chart.paints[piece].empty()) {
      colours[piece] = own_colour(chart.identities[piece], chart.paints[piece]);
    }
  }
  if (std::count(colours.begin(), colours.end(), unchosen) == 0) return colours;
  const Neighbours neighbours = neighbours_in(chart);
  for (const int piece : colouring_order(neighbours)) {
    if (colours[piece] != unchosen) continue;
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

Colour blend(Colour from, Colour to, double share) {
  Colour blended = 0;
  for (const int shift : {0, 8, 16}) {
    blended |= std::lround((1 - share) * (from >> shift & 0xFF) + share * (to >> shift & 0xFF))
               << shift;
  }
  return blended;
}

Colour ink_on(Colour background) {
  return brightness_of(background) < 100 ? 0xFFFFFF : 0x000000;
}

Colour edge_on(Colour piece) {
  return brightness_of(piece) < 45 ? 0x808080 : piece_edge_colour;
}

}  // namespace tessera::render

std::string tessera::piece_colour(const Puzzle& puzzle, int piece) {
  if (piece < 0 || piece >= std::ssize(puzzle.pieces)) throw InputError("there is no such piece");
  return fmt::format("#{:06x}", render::own_colour(piece, puzzle.pieces[piece].paint));
}

std::vector<std::string> tessera::placement_colours(const Puzzle& puzzle,
                                                    const Solution& solution) {
  std::vector<std::string> colours;
  for (const render::Colour colour :
       render::piece_colours(formats::Notation(puzzle).lay_out(solution))) {
    colours.push_back(fmt::format("#{:06x}", colour));
  }
  return colours;
}
