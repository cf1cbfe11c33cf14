#pragma once

#include <set>
#include <span>
#include <vector>

#include "sudoku/variants/model.hpp"

namespace tessera::sudoku::variants::search {

/// The digits of `plus`, less those of `minus`, make `total`.
struct Equation {
  CellSet plus;
  CellSet minus;
  int total = 0;

  [[nodiscard]] int cell_count() const { return (plus | minus).count(); }
  friend bool operator<(const Equation& a, const Equation& b) {
    if (a.plus != b.plus) return a.plus < b.plus;
    return a.minus != b.minus ? a.minus < b.minus : a.total < b.total;
  }
};

/// Parts the cells greedily into few groups, each within one of the houses.
std::vector<CellSet> house_groups(std::span<const CellSet> houses, CellSet cells);

/// Finds short sums that follow from the rules' sums and from each house adding up to the same:
/// the rule of 45. Any sum of true equations is true, so the choice only bears on speed.
class ImpliedSums {
 public:
  explicit ImpliedSums(const Model& model);

  /// What is left of one house, or of a stretch of rows or columns. They are quick to find.
  std::vector<Equation> plain();

  /// After `plain`: the best of the rest, by a search over the ways to add houses and sums.
  std::vector<Equation> further();

  /// Sums of several sums that are all high, and whose cells keep each other from being so. Only
  /// their lower bounds are of use.
  [[nodiscard]] std::vector<Equation> crowded() const;

 private:
  [[nodiscard]] int excess(const Equation& equation) const;
  [[nodiscard]] double surprise(const Equation& equation) const;
  [[nodiscard]] Equation shortened(Equation equation) const;
  [[nodiscard]] double cost(const Equation& equation) const;
  bool is_new(const Equation& equation);

  const Model& model_;
  std::vector<Equation> houses_;
  std::vector<CellSet> house_cells_;
  std::vector<Equation> sums_;
  std::vector<Equation> seeds_;
  std::set<Equation> given_;
};

}  // namespace tessera::sudoku::variants::search
