#include "square/exact.hpp"

#include "square/canonical.hpp"
#include "square/many/bands.hpp"

namespace tessera::square {
namespace {

/// What the search found on one board.
struct Finding {
  Verdict fits = Verdict::unknown;
  std::vector<Position> positions;
  bool is_canonical = false;
};

template <class Board>
Finding search_board(std::span<const int> pieces, int side, Goal goal, const Control& control,
                     const Tactics& tactics, std::uint64_t& nodes) {
  const Question<Board> question{Board::square(side), Supply(pieces)};
  Oracle<Board> oracle(question.supply, control, tactics);
  Finding finding;
  finding.fits = oracle.ask(question);
  if (finding.fits == Verdict::yes) {
    const auto keep = [&](Move move) {
      finding.positions.push_back(
          {move.shape, move.position / Board::size, move.position % Board::size});
    };
    CanonicalLayout<Board> canonical(oracle, question);
    for (const int shape : goal == Goal::canonical ? pieces : pieces.first(0)) {
      const std::optional<Move> move = canonical.place(shape);
      if (!move) break;
      keep(*move);
    }
    finding.is_canonical = canonical.witness().empty();
    for (const Move& move : canonical.witness()) keep(move);
  }
  nodes += oracle.nodes();

  // Unlike the canonical layout, a first packing depends on which thread found it.
  if (goal == Goal::any && finding.fits == Verdict::yes && oracle.has_used_threads()) {
    Control alone = control;
    alone.threads = 1;
    Finding again = search_board<Board>(pieces, side, goal, alone, tactics, nodes);
    if (again.fits == Verdict::yes) return again;
  }
  return finding;
}

}  // namespace

Square exact_square(std::span<const int> pieces, Goal goal, const Control& control,
                    const Tactics& tactics) {
  std::uint64_t nodes = 0;
  for (int side = area_bound(static_cast<int>(pieces.size()));; ++side) {
    const auto search =
        side <= tactics.widest_narrow_board ? search_board<SmallBoard> : search_board<WideBoard>;
    const Finding finding = search(pieces, side, goal, control, tactics, nodes);
    if (finding.fits == Verdict::no) continue;

    // In the canonical layout too, pieces of one shape stand in reading order.
    Square square;
    if (finding.fits == Verdict::yes) {
      square = to_square(pieces, finding.positions, side, side);
    } else {
      const Floor floor = pack_in_bands(Supply(pieces), side);
      square = to_square(pieces, floor.placed(), floor.side(), side);
    }
    if (goal == Goal::canonical) square.complete = finding.is_canonical;
    square.nodes = nodes;
    return square;
  }
}

}  // namespace tessera::square

tessera::Square tessera::smallest_square(std::span<const Tetromino> pieces,
                                         const Control& control) {
  return square::exact_square(square::shapes_of(pieces, square::max_canonical_pieces),
                              square::Goal::canonical, control);
}
