#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sudoku/deduction/propagator.hpp"
#include "sudoku/houses.hpp"
#include "sudoku/techniques/chains/chains.hpp"
#include "sudoku/techniques/move.hpp"

// The steps of a variant, one at a time and with their reasons.

namespace tessera::sudoku::variants::deduction {

using techniques::Board;
using techniques::Grounds;
using techniques::Mark;
using techniques::Move;
using techniques::removing;

/// Lines, and as many regions: the cells that lie in only one of the two hold the same digits.
struct Leftover {
  Area lines;
  std::vector<int> inside;   ///< In the lines.
  std::vector<int> outside;  ///< In the regions.
};

/// What the techniques need of a puzzle beside its marks. It must outlive their moves.
struct Scene {
  /// Both must outlive the scene.
  Scene(const Puzzle& of, const Propagator& with);

  const Puzzle& puzzle;
  const Propagator& propagator;
  Houses houses;
  std::vector<Leftover> leftovers;

  [[nodiscard]] Board board_of(const Marks& marks) const {
    return {houses, std::span(marks.open).first(houses.cell_count())};
  }

  /// "row 3", "the rising diagonal": a house by its place among the model's constraints.
  [[nodiscard]] std::string house_name(int house) const;

  /// "row 3", "rows 1 to 3", "box 1 and box 2".
  [[nodiscard]] std::string area_name(Area area) const;
};

/// The move of the easiest technique that has one, up to level `most` and short of chains. Ties
/// that prove idle are noted in `marks`.
std::optional<Move> easiest_move(const Scene& scene, Marks& marks, Level most);

void play(const Move& move, const Peers& peers, Marks& marks);

/// The marks that `before` has and `after` lacks.
std::vector<Mark> marks_lost(const Sheet& before, const Sheet& after);

// The techniques of variants, each in a file of its own.

std::optional<Move> easiest_tie(const Scene& scene, Marks& marks, int most);

inline constexpr int seen_digit_rating = 29;
std::optional<Move> seen_digit(const Model& model, const Board& board);

inline constexpr int blocked_combinations_rating = 37;
std::optional<Move> blocked_combinations(const Scene& scene, const Marks& marks,
                                         const Board& board);

std::vector<Leftover> leftovers_of(const Puzzle& puzzle);
std::optional<Move> law_of_leftovers(const Scene& scene, const Marks& marks, int most);

/// Assumptions that singles and the ties up to `level` lead to a breach.
std::vector<Move> contradictions(const Scene& scene, const Marks& marks,
                                 const techniques::ChainTask& task, Level level);

/// "1+2+6", or with another sign between the digits.
std::string set_name(Mask set, const char* between);

}  // namespace tessera::sudoku::variants::deduction
