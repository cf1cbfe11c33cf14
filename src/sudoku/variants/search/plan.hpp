#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/variants/model.hpp"
#include "sudoku/variants/search/implied_sums.hpp"

namespace tessera::sudoku::variants::search {

/// A stretch of `Plan::pool`, or of another of its lists.
struct Slice {
  int begin = 0;
  int end = 0;
};

/// A model as flat lists of the few operations that a sweep knows. They work on slots: a cell's
/// number, or that plus the number of cells for its mirror image, in which 1 is the highest digit.
class Plan {
 public:
  using Partners = std::array<std::uint16_t, largest_size>;

  /// A digit that is placed in `cell` is in none of `others`.
  struct Peers {
    int cell;
    Slice others;
  };
  /// Each of `others` holds a partner of a digit of `cell`.
  struct Link {
    int cell;
    int table;
    Slice others;
  };
  /// A digit that a house or cage must hold, and has in none of `unseen`, is in none of `seeing`.
  struct Pointer {
    Slice unseen;
    Slice seeing;
  };
  /// The cells hold one of the `sets`.
  struct Cage {
    Slice cells;
    Slice sets;
    Slice pointers = {};
    Slice claims = {};  ///< Of `rests`: the cage holds each digit that one of them lacks.
  };
  /// Slots with different digits.
  struct Term {
    Slice slots;
    int weight;
  };
  /// The terms' digits, counted from 0, times their weights add up to `most` or less.
  struct Bound {
    Slice terms;
    int most;
  };

  explicit Plan(const Model& rules);

  // What follows from the rules. It prunes more, and costs more than an easy puzzle does.
  void add(const Equation& equation);
  void add_lower_bound(const Equation& equation);
  void add_pointers();

  [[nodiscard]] std::span<const std::uint16_t> operator[](Slice slice) const {
    return {pool.data() + slice.begin, pool.data() + slice.end};
  }

  const Model& model;
  std::vector<std::uint16_t> pool;
  std::vector<Mask> allowed;  ///< For each cell.
  std::vector<Slice> houses;
  std::vector<Peers> peers;  ///< Only those that share no house.
  std::vector<Partners> tables;
  std::vector<Link> links;
  std::vector<Pointer> pointers;
  Slice house_pointers;
  std::vector<Slice> rests;
  std::vector<Cage> cages;
  std::vector<int> mirrored;  ///< The cells whose mirror images the bounds use.
  std::vector<Term> terms;
  std::vector<Bound> bounds;
  std::vector<const Constraint*> customs;

 private:
  struct Arc {
    int from;
    int to;
    Partners partners;
  };

  struct Group {
    CellSet cells;
    int weight;
  };

  template <typename Items>
  Slice store(const Items& items);
  Slice store(const CellSet& cells);
  void add_arcs(int a, int b, const Partners& partners, std::vector<Arc>& arcs) const;
  void add_links(std::vector<Arc> arcs);
  bool add_cage(const Constraint& cage);
  void add_sum(std::span<const int> cells, std::span<const int> weights, int total,
               std::vector<Arc>& arcs);
  void add_bound(std::span<const Group> groups, int sign, int total);
  Slice pointers_of(Slice group);

  std::vector<CellSet> house_sets_;
  CellSet is_mirrored_;
};

}  // namespace tessera::sudoku::variants::search
