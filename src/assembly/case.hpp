#pragma once

#include <optional>
#include <vector>

#include "assembly/states.hpp"
#include "pack/model/symmetry.hpp"

namespace tessera::assembly {

/// A puzzle whose assemblies are to be judged, and what the threads that do so share.
struct Case {
  /// Throws InputError and pack::Stopped.
  Case(const Puzzle& of, Symmetry symmetry, const Control& control);

  /// The cover to search. It numbers the pieces' rows as `layout` does.
  [[nodiscard]] const pack::Cover& cover() const { return compact ? *compact : layout.cover; }

  /// Takes the holes out of a solution of `cover`, and returns whether it is one of the puzzle.
  bool make_assembly(std::vector<pack::Row>& rows) const;

  Puzzle puzzle;
  pack::Layout layout;
  bool is_hopeless;  ///< Plainly there is no assembly, and nothing may be searched.
  /// Only symmetries that keep each piece's groups, and so keep the verdict.
  pack::Group group;
  pack::Group merged;  ///< Those of the sort that was asked for.
  std::optional<pack::Cover> compact;
  Allowance allowance;
  std::size_t bytes_per_thread;  ///< For each of the two things that a Judge remembers.
};

}  // namespace tessera::assembly
