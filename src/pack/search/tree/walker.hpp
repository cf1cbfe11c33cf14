#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "pack/search/tree/level.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// The nodes from one path up to, but without, another. An empty path leaves that end open.
struct Range {
  Path from;
  Path to;
};

/// Walks a range of a Tree depth first, up to a few thousand neighbouring nodes at a time. It meets
/// the solutions in the tree's order, however many nodes that is.
class Walker {
 public:
  /// It takes fewer nodes at a time to keep within `memory_bytes`. This and `advance` throw Stopped
  /// if `control` stops them; the walk must then be started anew.
  Walker(const Tree& tree, Isa isa, std::size_t memory_bytes, const Control& control = {});

  void start(Range range);
  [[nodiscard]] bool finished() const { return depth_ < 0; }

  /// Expands the next nodes, and returns how many solutions that brought to the front of the walk.
  int advance();

  /// These describe one of the solutions that the last `advance` returned.
  [[nodiscard]] int weight_of(int solution) const;
  [[nodiscard]] Path path_of(int solution) const;

  /// Where the rest of an unfinished walk begins.
  [[nodiscard]] Path position() const;

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t effort() const { return expander_.effort(); }

 private:
  struct Frame : Level {
    std::size_t next_child = 0;
    bool starts_on_from = false;  ///< The first child is an ancestor of `range_.from`.
    bool ends_on_to = false;      ///< The last child is an ancestor of `range_.to`.
  };

  void clip_children(Frame& frame, bool on_from, bool on_to) const;
  void climb_past_finished_frames();
  [[nodiscard]] Path path_to(int depth, Step step) const;

  const Tree& tree_;
  Expander expander_;
  std::size_t frame_size_;
  bool keeps_rows_;
  Range range_;
  std::deque<Frame> frames_;  ///< By depth.
  int depth_ = -1;
  int found_depth_ = 0;
  std::uint64_t nodes_ = 0;
};

/// How many threads can each walk `tree` within the memory that `control` allows; at least one.
unsigned walkers_for(const Tree& tree, const Control& control);

}  // namespace tessera::pack
