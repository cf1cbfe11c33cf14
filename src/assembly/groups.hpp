#pragma once

#include <span>
#include <vector>

#include "assembly/contacts.hpp"
#include "tessera/puzzle.hpp"

namespace tessera::assembly {

/// Which pieces of a puzzle may stay together.
class Groups {
 public:
  /// `kinds` must outlive this.
  explicit Groups(const std::vector<Piece>& kinds) : kinds_(kinds) {}

  /// Whether it is a single piece, or all its pieces are in one group and can be in no other.
  [[nodiscard]] bool leaves_whole(std::span<const Body> part) const;

  /// Whether there is a group that all its pieces may join.
  [[nodiscard]] bool may_be_one(std::span<const Body> part) const;

  /// Whether each part can join a group, with no group given more copies of a kind than it takes.
  [[nodiscard]] bool can_take(std::span<const std::span<Body>> parts) const;

 private:
  const std::vector<Piece>& kinds_;
};

}  // namespace tessera::assembly
