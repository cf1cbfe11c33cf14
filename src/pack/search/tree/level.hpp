#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pack/search/tree/expander.hpp"

namespace tessera::pack {

/// Some nodes of one depth, in the order of the search, with their children.
class Level {
 public:
  /// The root: its children are the openings.
  void become_root(const Tree& tree);

  /// Becomes the nodes that `steps`, which must stay alive, lead to from `above`. A level that does
  /// not `keep_rows` saves memory, and its children must try every row. The size of the batches
  /// changes the expander's work, and not the children.
  void descend(const Level& above, std::span<const Step> steps, Expander& expander, bool keep_rows,
               std::size_t max_batch = lane_count);

  [[nodiscard]] std::span<const Step> steps() const { return steps_; }
  [[nodiscard]] int weight(std::uint32_t node) const { return weights_[node]; }

  /// How many of the nodes are solutions. Each has one child, with `no_row`.
  [[nodiscard]] int solved() const { return solved_; }

  /// The memory that `keep_rows` takes for each batch.
  static std::size_t row_bytes(const Tree& tree) {
    return tree.usable_rows().size() * sizeof(Word);
  }

  std::vector<Step> children;

 private:
  using Word = Tree::Word;

  void open(const Tree& tree);
  void place_rows(const Tree& tree, const Level& above);
  void gather_rows(const Tree& tree, Step first, Step last, std::span<Word> rows) const;

  std::span<const Step> steps_;  ///< Empty for the root.
  std::vector<Word> states_;
  std::vector<int> weights_;
  std::size_t batch_size_ = 1;
  std::vector<Word> live_rows_;  ///< For each batch, a bit for each row that is live in any node.
  int solved_ = 0;
};

}  // namespace tessera::pack
