#pragma once

#include <functional>
#include <set>
#include <vector>

#include "core/cpu.hpp"
#include "pack/search/openings.hpp"

namespace tessera::pack {

/// Breaks the symmetry of a layout's tree, and turns that tree's solutions into those that the
/// caller asked for.
class Presenter {
 public:
  using Rows = std::vector<Row>;

  /// It gives one solution of each orbit under `merged`, which is `group` or the identity alone.
  /// `layout` must outlive this. Throws Stopped.
  Presenter(const Layout& layout, Group merged, const Group& group,
            std::function<bool(const Solution&)> take, Isa isa, const Control& control);

  [[nodiscard]] const std::vector<Opening>& openings() const { return openings_.list; }

  /// Returns whether to go on.
  bool present(const Opening& opening, Rows rows);

  /// Gives a solution out of turn, and not again when the tree comes to it.
  bool present_early(const Rows& rows);

  [[nodiscard]] std::uint64_t given() const { return given_; }

 private:
  [[nodiscard]] Rows image_of(const Mapping& mapping, Rows rows) const;
  [[nodiscard]] Rows least_image(const Rows& rows) const;
  [[nodiscard]] bool is_least_image(const Opening& opening, const Rows& rows) const;
  bool give(const Rows& rows);

  const Layout& layout_;
  Group merged_;
  Openings openings_;
  std::function<bool(const Solution&)> take_;
  std::set<Rows> early_;
  std::uint64_t given_ = 0;
};

}  // namespace tessera::pack
