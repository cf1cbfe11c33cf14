#include "pack/proofs/examiner.hpp"

#include <utility>

#include "pack/proofs/patterns.hpp"
#include "pack/proofs/weights.hpp"

namespace tessera::pack {

std::optional<Finding> Examiner::refute(const Room& room, const Supposition& supposed,
                                        Means means) {
  if (effort_.left() == 0) return std::nullopt;
  Counts counts;
  for (const Pool& pool : room.pools) counts.push_back(supposed.applied_to(pool.supply, pool));
  if (!effort_.spend(narrowing_work(counts))) return std::nullopt;
  const std::optional<Counts> narrow = narrowed_to_area(counts, room.area());
  if (!narrow) return Finding{&room, supposed, std::move(counts), std::nullopt};
  if (means == Means::areas) return std::nullopt;

  std::optional<Weighing> proof;
  for (const Weighing& colouring : colourings_of(room)) {
    if (!proof && effort_.left() > 0) proof = as_proof(colouring, *narrow, effort_);
  }
  if (!proof && means == Means::weights) proof = find_weights(room, *narrow, effort_, polish_);
  if (!proof) return std::nullopt;
  return Finding{&room, supposed, *narrow, std::move(proof)};
}

const std::vector<Weighing>& Examiner::colourings_of(const Room& room) {
  const auto [entry, is_new] = colourings_.try_emplace(&room);
  // Most of the effort is kept for weights, which are the stronger.
  if (is_new) entry->second = weigh_colourings(room, effort_.left() / 4, effort_);
  return entry->second;
}

}  // namespace tessera::pack
