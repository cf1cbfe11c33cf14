#pragma once

#include <vector>

#include "assembly/case.hpp"
#include "assembly/knots.hpp"
#include "assembly/workbench.hpp"

namespace tessera::assembly {

/// Tells whether assemblies come apart, and learns from those that do not.
class Judge {
 public:
  Judge(Case& matter, const Control& control);

  /// Of the pins and these rows, which are best given in the tree's order. Throws pack::Stopped.
  bool comes_apart(const std::vector<pack::Row>& rows, bool may_recur = false);

  Workbench bench;

 private:
  int placement_of(pack::Row row);
  int add_placement(int kind, std::vector<Cell> cells);
  void learn(std::vector<Body> knot, std::int64_t cost, bool may_recur);

  const pack::Layout& layout_;
  std::vector<int> placement_of_row_;  ///< -1 until it is met.
  std::vector<Body> placed_;           ///< By placement, which is its name. The pins come first.
  Knots knots_;
  /// What may yet be spent on making knots smaller. What they save is added to it, so that goes on
  /// only where it pays.
  std::int64_t credit_ = 0;
  std::vector<int> placements_;
  std::vector<Body> bodies_;
};

}  // namespace tessera::assembly
