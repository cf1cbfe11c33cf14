#pragma once

#include <cstdint>
#include <vector>

#include "pack/counting/big_count.hpp"
#include "pack/model/cover.hpp"
#include "pack/model/watch.hpp"

namespace tessera::pack {

/// A hand is a number of copies of each kind of piece, within its supply. Hands are numbered from
/// the empty one so that adding hands adds their numbers.
class Hands {
 public:
  static constexpr int none = -1;
  static constexpr int max_count = 4096;

  /// A signed count for each hand.
  using Sums = std::vector<std::int64_t>;

  /// Whether the cover has at most `max_count` hands, as the constructor needs.
  static bool are_few(const Cover& cover);

  explicit Hands(const Cover& cover);

  [[nodiscard]] int count() const { return static_cast<int>(copies_.size()); }
  [[nodiscard]] int kinds() const { return static_cast<int>(strides_.size()); }

  /// `none` past the kind's supply.
  [[nodiscard]] int with(int hand, int kind, int copies) const {
    return copies_[hand][kind] + copies > cover_.kinds[kind].max ? none
                                                                 : hand + copies * strides_[kind];
  }

  /// The last kind that has a copy left, or `none`.
  [[nodiscard]] int last_open_kind(int hand) const { return last_open_kind_[hand]; }

  /// The solutions, from the clusters that begin with each kind and hold no earlier one, and then
  /// from those that begin with a way to cover the required cells. Throws Stopped.
  [[nodiscard]] BigCount solutions(const std::vector<Sums>& clusters, Watch& watch) const;

 private:
  [[nodiscard]] bool holds(int hand, int part) const;
  [[nodiscard]] bool is_allowed(int hand) const;

  const Cover& cover_;
  std::vector<int> strides_;
  std::vector<std::vector<int>> copies_;  ///< By hand, then by kind.
  std::vector<int> last_open_kind_;
};

}  // namespace tessera::pack
