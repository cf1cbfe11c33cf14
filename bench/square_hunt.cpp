// Hunts for slow files: climbs from random ones by changing counts and order, to maximise nodes.
// Usage: square_hunt SEED SECONDS [PIECES]
// Prints the worst file of each climb as a row of square_cases.tsv, and its cost on standard error.

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "core/random.hpp"
#include "square/shapes.hpp"
#include "tessera/square.hpp"

namespace {

using namespace tessera;
using Clock = std::chrono::steady_clock;
using Pieces = std::vector<Tetromino>;

/// A climb ends after so many changes in a row that do not make it slower.
constexpr int patience = 40;

Tetromino random_shape(Random& random) {
  return square::shapes[random.below(square::shape_count)].block;
}

/// Files with few shapes are the hard ones.
Pieces random_start(Random& random, int most) {
  Pieces kinds(random.between(2, 8));
  for (Tetromino& kind : kinds) kind = random_shape(random);
  Pieces pieces(random.between(std::max(1, most - 3), most));
  for (Tetromino& piece : pieces) piece = kinds[random.below(static_cast<int>(kinds.size()))];
  return pieces;
}

Pieces mutated(Pieces pieces, Random& random, int most) {
  const int size = static_cast<int>(pieces.size());
  Tetromino& one = pieces[random.below(size)];
  const Tetromino other = pieces[random.below(size)];
  switch (random.below(6)) {
    case 0:
      std::swap(one, pieces[random.below(std::min(size, 4))]);
      break;
    case 1:
      random.shuffle(pieces);
      break;
    case 2:
      one = other;
      break;
    case 3:
      one = random_shape(random);
      break;
    case 4:
      std::replace(pieces.begin(), pieces.end(), other, random_shape(random));
      break;
    default:
      if (size < most) {
        pieces.push_back(other);
      } else if (size > 1) {
        pieces.pop_back();
      }
  }
  return pieces;
}

struct Find {
  Pieces pieces;
  Square square;
};

Find climb(Random& random, int most, const Control& control) {
  Find worst{random_start(random, most), {}};
  worst.square = smallest_square(worst.pieces, control);
  for (int flat = 0; flat < patience && Clock::now() < *control.deadline; ++flat) {
    Find next{mutated(worst.pieces, random, most), {}};
    next.square = smallest_square(next.pieces, control);
    if (next.square.nodes <= worst.square.nodes) continue;
    worst = std::move(next);
    flat = 0;
  }
  return worst;
}

void report(const Find& find) {
  std::string blocks;
  for (const Tetromino piece : find.pieces)
    blocks += fmt::format("{}{:04x}", blocks.empty() ? "" : " ", piece);
  std::string answer = find.square.complete ? to_text(find.square) : "?\n";
  answer.pop_back();
  std::replace(answer.begin(), answer.end(), '\n', '/');
  fmt::print("hunted\t{}\t{}\n", blocks, answer);
  fmt::print(stderr, "{} pieces, {} nodes{}\n", find.pieces.size(), find.square.nodes,
             find.square.complete ? "" : ", cut short");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3 || argc > 4) {
    fmt::print(stderr, "usage: square_hunt SEED SECONDS [PIECES]\n");
    return 2;
  }
  Random random(std::stoull(argv[1]));
  const Control control{.deadline = Clock::now() + std::chrono::seconds(std::stoi(argv[2]))};
  const int most = argc == 4 ? std::clamp(std::stoi(argv[3]), 1, square::max_canonical_pieces) : 26;
  while (Clock::now() < *control.deadline) report(climb(random, most, control));
}
