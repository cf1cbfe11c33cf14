#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pack/model/layout.hpp"
#include "tessera/refutation.hpp"

namespace tessera::pack {

/// About 10 ms, which settles most puzzles that can be settled so.
inline constexpr std::uint64_t first_proof_effort = 10'000'000;
/// About a second. Explanations use this much, so a search must not use more.
inline constexpr std::uint64_t max_proof_effort = 1'000'000'000;

/// Whether areas, colourings, weights or the largest pieces show that no solution has the rows
/// `placed`. False when `effort` or `control` ends the hunt first. `obstacles` must be empty.
bool is_refuted(const Layout& layout, std::uint64_t effort, const Control& control,
                std::span<const Row> placed = {});

struct Proof {
  std::optional<Evidence> evidence;  ///< Without its argument.
  std::string colouring;             ///< The name of the first room's weights, if they have one.
  std::vector<int> crowd;            ///< Without evidence: pieces that do not fit even alone.
};

/// The same hunt with the most effort, for as simple a proof as it can find. The areas must agree.
std::optional<Proof> find_proof(const Layout& layout, const Control& control);

}  // namespace tessera::pack
