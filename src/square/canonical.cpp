#include "square/canonical.hpp"

#include <algorithm>

#include "core/jobs.hpp"
#include "square/search.hpp"

namespace tessera::square {
namespace {

template <class Board>
bool solve(const std::vector<int>& pieces, int side, Isa isa, Square& square) {
  Supply supply(pieces);
  Search<Board> search(supply, std::size_t{256} << 20, isa);
  std::vector<Move> witness;
  const auto fits = [&](const Board& free) {
    Verdict verdict = Verdict::unknown;
    std::uint64_t budget = 200;
    for (int attempt = 0; verdict == Verdict::unknown; ++attempt, budget += budget / 2) {
      verdict = search.run(free, supply, budget, attempt);
    }
    if (verdict == Verdict::yes) witness = search.packing();
    return verdict == Verdict::yes;
  };
  Board free = Board::square(side);
  const bool fit = fits(free);
  for (int piece = 0; fit && piece < std::ssize(pieces); ++piece) {
    const int shape = pieces[piece];
    supply.take(shape);
    while (true) {
      const Move move{shape, (positions_of(shape, free) & search.allowed(shape)).first()};
      const Board rest = free.without(cells_of<Board>(shape, move.position));
      if (std::erase(witness, move) > 0 || fits(rest)) {
        free = rest;
        square.placements.push_back(
            to_placement(piece, {shape, move.position / Board::size, move.position % Board::size}));
        break;
      }
      search.forbid(move);
    }
  }
  square.nodes += search.nodes();
  return fit;
}

}  // namespace

Square canonical_square(std::span<const Tetromino> pieces, const Control&, Isa isa) {
  const std::vector<int> piece_shapes = shapes_of(pieces, max_canonical_pieces);
  Square square;
  square.side = area_bound(static_cast<int>(pieces.size()));
  while (!(square.side <= 16
               ? solve<Bitboard<std::uint16_t>>(piece_shapes, square.side, isa, square)
               : solve<Bitboard<std::uint32_t>>(piece_shapes, square.side, isa, square))) {
    ++square.side;
  }
  square.lower_bound = square.side;
  square.proven = square.complete = true;
  return square;
}

}  // namespace tessera::square

tessera::Square tessera::smallest_square(std::span<const Tetromino> pieces,
                                         const Control& control) {
  return square::canonical_square(pieces, control, best_isa());
}
