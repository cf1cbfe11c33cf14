#pragma once

#include <cstdint>
#include <vector>

#include "pack/proofs/areas.hpp"
#include "pack/proofs/room.hpp"

namespace tessera::pack {

/// The linear program that lays fractions of pieces, with as little overlap and gap as can be. If
/// some must remain, its dual gives weights from -1 to 1 of which the pieces take more than the
/// room has. It is solved by Chambolle and Pock's primal-dual steps with Halpern's anchor and
/// restarts, which need no more than the placements, and can be left at any time.
class Relaxation {
 public:
  Relaxation(const Room& room, const Counts& counts);

  /// Takes a few steps.
  void advance();

  /// The effort of one `advance` and one `misfit`.
  static std::uint64_t work(const Room& room);

  [[nodiscard]] const std::vector<double>& weights() const { return best_.weights; }

  /// The area by which the fractions now miss a packing. No weights can show a greater lack.
  [[nodiscard]] double misfit() const;

 private:
  struct Point {
    std::vector<double> laid;     ///< For each placement, pool after pool.
    std::vector<double> weights;  ///< For each cell.
    std::vector<double> worths;   ///< For each pool: what its lightest placement should weigh.
  };

  /// How much of each cell, and how many copies of each pool, some fractions make.
  struct Load {
    std::vector<double> cells;
    std::vector<double> copies;
  };

  template <class Fraction>
  [[nodiscard]] Load load_of(Fraction fraction) const;
  void step();
  void restart();

  const Room& room_;
  const Counts& counts_;
  std::vector<double> crowding_;  ///< The placements on each cell.
  double balance_ = 1;            ///< Greater moves the weights faster and the fractions slower.
  Point anchor_;
  Point now_;
  Point best_;
  int steps_ = 0;
  int steps_from_anchor_ = 0;
};

}  // namespace tessera::pack
