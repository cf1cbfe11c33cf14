#pragma once

#include <span>
#include <vector>

#include "sudoku/techniques/chains/fact.hpp"

namespace tessera::sudoku::techniques {

/// Which links a chain may use.
enum class LinkSet {
  one_digit,      ///< Only those within houses: an X-chain.
  bivalue_cells,  ///< A denial leads on only within its cell: a Y-chain.
  all,
};

/// What each fact implies in one link on the board as it stands, and the shortest chains of such
/// links. Facts go by their numbers.
class Links {
 public:
  explicit Links(const Board& board);

  [[nodiscard]] std::span<const int> implied_by(int fact, LinkSet set) const {
    const Node& node = nodes_[fact];
    const bool cell_only = set == LinkSet::bivalue_cells && fact % 2 == 0;
    return {implied_.data() + (set == LinkSet::one_digit ? node.in_houses : node.in_cell),
            implied_.data() + (cell_only ? node.in_houses : node.end)};
  }

  /// Finds the chains from `start` of at most `longest` facts, stopping at the denial of `start`.
  /// Returns the facts reached, nearest first.
  std::span<const int> explore(int start, LinkSet set, int longest);

  /// The number of facts in the chain to `fact` that `explore` found last; 0 if it found none.
  [[nodiscard]] int length_to(int fact) const { return lengths_[fact]; }
  [[nodiscard]] Branch chain_to(int fact) const;

 private:
  struct Node {
    int in_cell = 0;  ///< Into `implied_`, like the next two.
    int in_houses = 0;
    int end = 0;
  };

  void link_holding(Mark mark);
  void link_denial(Mark mark);

  const Board& board_;
  std::vector<Node> nodes_;
  std::vector<int> implied_;
  std::vector<int> lengths_;
  std::vector<int> reached_;
  std::vector<int> sources_;  ///< For each place in `reached_`, that of the fact before.
  int reached_count_ = 0;
};

}  // namespace tessera::sudoku::techniques
