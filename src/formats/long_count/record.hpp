#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "pack/counting/tally.hpp"

namespace tessera::formats {

inline constexpr std::size_t max_checkpoint_mebibytes = 64;
inline constexpr std::size_t max_shard_mebibytes = 1;
inline constexpr int max_shards = 100'000;

/// What a sum is a sum of. Sums may be added only if these have no `difference`.
struct CountIdentity {
  std::uint64_t puzzle_hash = 0;
  Symmetry symmetry = Symmetry::none;
  int split_version = 1;
  std::uint64_t split_hash = 0;
  int divisor = 1;
  bool apart = false;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the 0 that it compares with.
  friend auto operator<=>(const CountIdentity&, const CountIdentity&) = default;
};

CountIdentity identity_of(const pack::Plan& plan, Symmetry symmetry);

/// "another puzzle", "other counting flags", "another split..." or the like; nullopt for the same
/// jobs of the same count, whichever versions cut them.
std::optional<std::string> difference(const CountIdentity& found, const CountIdentity& wanted);

/// Whether they are of one puzzle and one symmetry, and name different split versions.
bool differ_in_version(const CountIdentity& found, const CountIdentity& wanted);

/// A checkpoint, or the result of a shard, whose tally has only its sum and nodes.
struct CountRecord {
  CountIdentity identity;
  pack::Shard shard;
  pack::Tally tally;

  friend bool operator==(const CountRecord&, const CountRecord&) = default;
};

std::string checkpoint_json(const CountRecord& record);
std::string shard_json(const CountRecord& record);

/// These throw InputError for a file that is damaged, of another sort or of a later version.
CountRecord read_checkpoint(std::string_view bytes);
CountRecord read_shard(std::string_view bytes);

}  // namespace tessera::formats
