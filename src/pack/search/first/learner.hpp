#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "pack/model/cover.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// A search that learns from its dead ends: CaDiCaL, on a cover's clauses. It wins where a tree
/// would meet one small impossibility again under every arrangement of the rest of the board.
class Learner {
 public:
  struct Verdict {
    bool solvable = false;
    std::vector<Row> rows;  ///< A solution, if there is one.
  };

  /// `cover` must outlive the learner.
  explicit Learner(const Cover& cover);
  ~Learner();

  /// Whether the library was built with CaDiCaL. If not, a learner never reaches a verdict.
  static bool is_built_in();

  /// Goes on for about so much effort, in the tree's units. It does nothing with an effort too
  /// small to pay for the clauses, or with too many of them.
  std::optional<Verdict> run(std::uint64_t effort, const Control& control);

 private:
  class Solver;

  std::unique_ptr<Solver> solver_;
};

}  // namespace tessera::pack
