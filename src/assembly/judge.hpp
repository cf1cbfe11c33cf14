#pragma once

#include <vector>

#include "assembly/knots.hpp"
#include "assembly/workbench.hpp"
#include "pack/model/symmetry.hpp"

namespace tessera::assembly {

/// A puzzle whose assemblies are to be judged, and what the threads that do so share.
struct Case {
  /// Throws InputError and pack::Stopped.
  Case(const Puzzle& of, const Control& control);

  /// The symmetries of this sort that also keep each piece's groups, and so keep the verdict.
  [[nodiscard]] pack::Group symmetries(Symmetry sort, const Control& control) const;

  Puzzle puzzle;
  pack::Layout layout;
  Allowance allowance;
  std::size_t bytes_per_thread;  ///< For each of the two things that a Judge remembers.
};

/// Tells whether assemblies come apart, and learns from those that do not.
class Judge {
 public:
  Judge(Case& matter, const Control& control);

  /// Of the pins and these rows. Throws pack::Stopped.
  bool comes_apart(const std::vector<pack::Row>& rows);

  Workbench bench;

 private:
  int placement_of(pack::Row row);
  int add_placement(int kind, std::vector<Cell> cells);
  void learn(std::vector<Body> knot, std::uint64_t cost);

  const pack::Layout& layout_;
  std::vector<int> placement_of_row_;  ///< -1 until it is met.
  std::vector<Body> placed_;           ///< By placement, which is its name. The pins come first.
  Knots knots_;
  std::vector<int> placements_;
  std::vector<Body> bodies_;
};

}  // namespace tessera::assembly
