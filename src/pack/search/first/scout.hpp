#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pack/search/first/beam.hpp"
#include "pack/search/memo/frontier.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// Looks for one solution of a large puzzle, where the tree search would stay lost under a bad
/// early move. It fills the first empty cell again and again, and keeps only the most promising
/// partial packings: a beam search. It proves nothing when it fails.
///
/// Users rely on the solutions that it finds, so its choices must stay as they are.
class Scout {
 public:
  /// `cover`, which must outlive the scout, has its neighbours listed. It gives up after
  /// `max_moves`.
  Scout(const Cover& cover, int hole_kind, std::uint64_t max_moves);

  /// Whether a wider beam than the last is allowed.
  [[nodiscard]] bool can_widen() const;

  /// Tries a wider beam than the last. What it finds depends on `control` only if that stops it.
  std::optional<std::vector<Row>> try_wider(const Control& control);

  [[nodiscard]] std::uint64_t moves() const { return moves_; }

 private:
  friend class Beam;

  [[nodiscard]] int cost_of_kind(int kind, int cell, const Frontier::Word* key) const;
  [[nodiscard]] std::vector<CellIndex> border_of(Row row) const;

  const Cover& cover_;
  int hole_kind_;
  std::uint64_t max_moves_;
  Frontier frontier_;
  Neighbours neighbours_;
  std::vector<int> kind_costs_;
  std::size_t width_ = 0;
  std::uint64_t moves_ = 0;
};

}  // namespace tessera::pack
