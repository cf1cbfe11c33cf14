#pragma once

#include <cstdint>
#include <optional>

#include "pack/counting/plan.hpp"
#include "pack/search/tree/walker.hpp"

namespace tessera::pack {

/// A walker's memory decides how far it gets with an effort. This much is used wherever that must
/// be the same on every machine.
inline constexpr std::size_t steady_walker_memory = std::size_t{64} << 20;

/// The jobs of a split, from a path on.
class JobsFrom {
 public:
  JobsFrom(const Split& split, Path from);

  /// Nullopt after the last.
  std::optional<Range> next();
  [[nodiscard]] std::size_t passed() const { return next_; }

 private:
  const Split& split_;
  Path from_;
  std::size_t next_;
};

struct Sprint {
  std::optional<Path> rest;  ///< No solution lies before it. Nullopt if none is left at all.
  std::uint64_t nodes = 0;
};

/// Walks on all threads from `from`, until just before a solution or for about `effort`. Where it
/// ends depends on `control` only if that stops it, which may throw Stopped.
Sprint sprint(const Tree& tree, const Split& split, const Path& from, std::uint64_t effort, Isa isa,
              const Control& control);

}  // namespace tessera::pack
