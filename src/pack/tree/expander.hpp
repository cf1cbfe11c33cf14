#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/cpu.hpp"
#include "pack/tree/lanes.hpp"
#include "pack/tree/tree.hpp"

namespace tessera::pack {

/// A node, as a move from a node one level up.
struct Step {
  std::uint32_t parent = 0;
  Row row = no_row;  ///< On the first level, the number of an opening.

  friend auto operator<=>(const Step&, const Step&) = default;
};

/// Nodes of one level, in the order of the search.
struct Nodes {
  std::vector<Tree::Word> states;
  std::vector<std::uint16_t> openings;

  /// Becomes the nodes that `steps` lead to from `parents`, or from the root if that is null.
  void reach(const Tree& tree, const Nodes* parents, std::span<const Step> steps);

  [[nodiscard]] int size() const { return static_cast<int>(openings.size()); }
};

/// Finds the children of up to 256 nodes at once, one node to each bit of a vector. Neighbours in
/// the search have most of their live rows in common, so the work on a row serves them all, and it
/// has no branch that depends on a node.
class Expander {
 public:
  Expander(const Tree& tree, Isa isa);

  /// Appends the children of the next 256 nodes from `first`, in order. A node that is a solution
  /// gets one child, with `no_row`; returns how many of those there were. `candidates` ascend and
  /// include every row that is live in any of the nodes.
  int expand(const Nodes& nodes, int first, std::span<const Row> candidates,
             std::vector<Step>& children);

  /// The rows that were live in any node of the last call.
  [[nodiscard]] std::span<const Row> live_rows() const { return {rows_.data(), live_count_}; }

  /// The memory that an Expander of this tree takes.
  static std::size_t bytes_for(const Tree& tree);

 private:
  template <class Target, int Width>
  friend class Kernel;

  /// Up to 64 neighbouring nodes that branch on one row.
  struct Branchers {
    std::uint64_t lanes;
    std::uint32_t first_lane;
    Row row;
  };

  const Tree& tree_;
  Isa isa_;
  std::vector<Lanes> free_;     ///< By item.
  std::vector<Lanes> may_use_;  ///< By a row's last opening.
  std::vector<Lanes> chosen_;   ///< By item: the nodes that branch on it.
  std::vector<Lanes> live_;     ///< By slot, which is a live row's place in `rows_`.
  std::vector<Row> rows_;
  std::vector<Row> branch_rows_;
  std::size_t live_count_ = 0;
  std::vector<std::uint32_t> slots_;  ///< For each item in turn, the slots of its live rows.
  std::vector<std::uint32_t*> slots_begin_;
  std::vector<std::uint32_t*> slots_end_;
  std::vector<Branchers> branchers_;
  std::vector<Step> unsorted_;
};

}  // namespace tessera::pack
