#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "design/challenges/prepared.hpp"
#include "pack/search/tree/expander.hpp"

namespace tessera::design {

/// The ways found to finish a start.
struct Finishes {
  std::vector<Rows> ways;  ///< The pieces that each adds.
  bool complete = false;   ///< There are no others.
  double effort = 0;       ///< The person's, where the search is complete and found one way.
};

/// Finishes starts as a model of a person does, who always turns to the empty cell, or the piece
/// that must be used, with the fewest placements that fit, and tries those in a random order.
///
/// A right placement costs 1, forced or not. Half of the wrong ones come before the right one, and
/// each of those costs 1 for itself and for every placement tried on top of it. A placement that
/// leaves a cell or a piece with no place at all is seen to fail at a glance, and costs a quarter.
class Finisher {
 public:
  Finisher(const Prepared& prepared, const Control& control);

  /// Gives up at `most` ways, or after `max_work`. Throws Stopped.
  Finishes finish(const Rows& given, std::size_t most, std::uint64_t max_work);

  /// Grows by about one for each 20 ns, and alike on every machine.
  [[nodiscard]] std::uint64_t work() const { return expander_.effort() + own_work_; }

 private:
  using Word = pack::Tree::Word;

  /// Positions of one depth that are searched together.
  struct Frame {
    std::size_t first = 0;  ///< They are the children of the frame above from this one on.
    std::vector<Word> states;
    std::vector<Word> live_rows;
    std::vector<pack::Step> children;
    std::size_t next_child = 0;
  };

  void open(const Rows& given);
  void descend(std::size_t depth);
  void expand(std::size_t depth, Finishes& found);
  [[nodiscard]] Rows pieces_down_to(std::size_t depth, std::size_t position) const;

  const Prepared& prepared_;
  const pack::Tree& tree_;
  const Control& control_;
  pack::Expander expander_;
  std::size_t frame_size_;
  std::deque<Frame> frames_;
  std::uint64_t own_work_ = 0;
  std::uint64_t positions_ = 0;
  std::uint64_t open_positions_ = 0;  ///< Those that do not fail at a glance.
  std::size_t solved_depth_ = 0;
};

}  // namespace tessera::design
