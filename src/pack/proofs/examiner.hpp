#pragma once

#include <map>
#include <optional>

#include "pack/proofs/finding.hpp"

namespace tessera::pack {

/// The ways to refute a room, the simplest first. Each includes those before it.
enum class Means { areas, colourings, weights };

/// Asks whether rooms can be filled. It weighs each room's colourings once, so the rooms must
/// outlive it.
class Examiner {
 public:
  Examiner(Effort& effort, Effort& polish) : effort_(effort), polish_(polish) {}

  std::optional<Finding> refute(const Room& room, const Supposition& supposed, Means means);

 private:
  const std::vector<Weighing>& colourings_of(const Room& room);

  Effort& effort_;
  Effort& polish_;
  std::map<const Room*, std::vector<Weighing>> colourings_;
};

}  // namespace tessera::pack
