#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "pack/tree/expander.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// The nodes from one path up to, but without, another. An empty path leaves that end open.
struct Range {
  Path from;
  Path to;
};

/// Walks a range of a Tree depth first, a batch of neighbouring nodes at a time. It meets the
/// solutions in the tree's order, whatever the size of a batch.
class Walker {
 public:
  /// Batches shrink to keep the walk within `memory_bytes`.
  Walker(const Tree& tree, Isa isa, std::size_t memory_bytes);

  void start(Range range);
  [[nodiscard]] bool finished() const { return depth_ < 0; }

  /// Expands one batch, and returns how many solutions that brought to the front of the walk.
  int advance();

  /// These describe one of the solutions that the last `advance` returned.
  [[nodiscard]] int opening_of(int solution) const {
    return found_->nodes.openings[lane(solution)];
  }
  [[nodiscard]] Path path_of(int solution) const;

  /// Where the rest of an unfinished walk begins.
  [[nodiscard]] Path position() const;

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// Grows with the time taken, by about one for each 10 ns.
  [[nodiscard]] std::uint64_t effort() const { return effort_; }

 private:
  struct Level {
    std::span<const Step> steps;  ///< Those that led to `nodes`.
    Nodes nodes;
    std::span<const Row> rows;  ///< Those that may be live below.
    std::vector<Row> own_rows;
    std::vector<Step> children;
    std::size_t next_child = 0;
    bool starts_on_from = false;  ///< The first child is an ancestor of `range_.from`.
    bool ends_on_to = false;      ///< The last child is an ancestor of `range_.to`.
  };

  void clip_children(Level& level, bool on_from, bool on_to) const;
  void keep_live_rows(Level& level, const Level& above);
  void climb_past_finished_levels();
  [[nodiscard]] std::uint32_t lane(int solution) const { return found_->children[solution].parent; }
  [[nodiscard]] Path path_to(int depth, Step step) const;

  const Tree& tree_;
  Expander expander_;
  std::size_t batch_size_;
  Range range_;
  std::deque<Level> levels_;  ///< The first stands for the root.
  int depth_ = -1;
  const Level* found_ = nullptr;
  int found_depth_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t effort_ = 0;
};

/// How many threads can each walk `tree` within the memory that `control` allows; at least one.
unsigned walkers_for(const Tree& tree, const Control& control);

}  // namespace tessera::pack
