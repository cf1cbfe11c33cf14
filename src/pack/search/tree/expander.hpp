#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/cpu.hpp"
#include "pack/model/watch.hpp"
#include "pack/search/tree/lanes.hpp"
#include "pack/search/tree/tree.hpp"

namespace tessera::pack {

/// A node, as a move from a node one level up.
struct Step {
  std::uint32_t parent;
  Row row;  ///< On the first level, the number of an opening.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 that it compares with.
  friend auto operator<=>(const Step&, const Step&) = default;
};

/// From 1 to 256 nodes that follow each other on a level.
struct Batch {
  const Tree::Word* states;  ///< Of the whole level.
  std::size_t first;
  int count;
  std::span<Tree::Word> rows;  ///< A bit for each row that may be live in any of the nodes.
};

/// What an Expander has done, in terms of the tree alone.
struct Work {
  std::uint64_t batches = 0;
  std::uint64_t live_rows = 0;  ///< In any node of a batch, added up over the batches.
  std::uint64_t children = 0;   ///< Before `Tree::allows` is asked.
};

/// Finds the children of up to 256 nodes at once, one node to each bit of a vector. Neighbours in
/// the search have many live rows in common, so the work on a row serves them all, and it has no
/// branch that depends on a node.
class Expander {
 public:
  /// This and `expand` throw Stopped if `control` stops them: one batch of the largest puzzles
  /// takes half a second.
  Expander(const Tree& tree, Isa isa, const Control& control = {});

  /// Appends the children of the batch in order, and narrows its rows to those that are live. A
  /// node that is a solution gets one child, with `no_row`; returns how many of those there were.
  int expand(const Batch& batch, std::vector<Step>& children);

  [[nodiscard]] const Tree& tree() const { return tree_; }

  /// Grows with the time taken, by about one for each 20 ns.
  [[nodiscard]] std::uint64_t effort() const {
    const std::uint64_t batch_effort = tree_.items() + tree_.usable_rows().size() / 8;
    return done_.live_rows + done_.children + done_.batches * batch_effort;
  }

  [[nodiscard]] const Work& work_done() const { return done_; }

  /// The memory that an Expander of this tree takes.
  static std::size_t bytes_for(const Tree& tree);

 private:
  template <class Target, int Width>
  friend class Kernel;

  /// Up to 64 neighbouring nodes that branch on one row.
  struct Branchers {
    std::uint64_t lanes;
    Step first;
  };

  const Tree& tree_;
  Isa isa_;
  Watch watch_;
  std::vector<Lanes> free_;             ///< By item.
  std::vector<Lanes> chosen_;           ///< By item: the nodes that branch on it.
  std::vector<Row> rows_;               ///< Those that are live in any node.
  std::vector<Lanes> live_;             ///< For each of `rows_`: the nodes in which it is.
  std::vector<std::uint32_t> offsets_;  ///< For each item in turn, its rows, as bytes into `live_`.
  std::vector<std::uint32_t*> offsets_begin_;
  std::vector<std::uint32_t*> offsets_end_;
  std::unique_ptr<Branchers[]> branchers_;  ///< Left unset: most of it is never touched.
  std::vector<Step> unsorted_;
  Work done_;
};

}  // namespace tessera::pack
