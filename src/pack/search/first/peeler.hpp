#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pack/model/layout.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// Looks for solutions of a large puzzle by beam searches that keep the easy pieces, and a stout
/// part of the board, for last. It proves nothing when it fails.
class Peeler {
 public:
  /// `layout`, whose areas agree, must outlive the peeler.
  explicit Peeler(const Layout& layout) : layout_(layout) {}

  /// Tries another route and other prices, with a wider beam if the last failed. What it finds
  /// depends on `control` only if that stops it.
  std::optional<std::vector<Row>> try_again(const Control& control);

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t effort() const { return effort_; }  ///< In the tree's units.

 private:
  friend class Peeling;

  const Layout& layout_;
  std::uint64_t tries_ = 0;
  std::size_t width_ = 4;
  std::uint64_t nodes_ = 0;
  std::uint64_t effort_ = 0;
};

}  // namespace tessera::pack
