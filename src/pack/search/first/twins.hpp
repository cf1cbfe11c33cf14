#pragma once

#include <optional>
#include <vector>

#include "pack/model/layout.hpp"

namespace tessera::pack {

/// Pieces with different names and the same placements are twins. A search for one solution need
/// not tell them apart, and would otherwise try them in every order.
class Twins {
 public:
  /// `layout`, whose areas agree, must outlive this.
  explicit Twins(const Layout& layout);

  /// The layout in which the first of some twins has the copies of all, and the others no rows. It
  /// has a solution exactly if the given one has. It is for searches alone, and knows no colours.
  [[nodiscard]] const Layout& pooled() const { return pooled_ ? *pooled_ : layout_; }

  /// Makes a solution of the pooled layout one of the given layout.
  [[nodiscard]] std::vector<Row> named(std::vector<Row> rows) const;

 private:
  void pool();

  const Layout& layout_;
  std::vector<std::vector<int>> twins_;  ///< For each kind, those that it stands for.
  std::optional<Layout> pooled_;
};

}  // namespace tessera::pack
