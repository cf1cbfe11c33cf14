#include "pack/proofs/weights.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "pack/proofs/relaxation.hpp"

namespace tessera::pack {
namespace {

/// Fractions that miss a packing by less leave no proof in small numbers.
constexpr double least_misfit = 0.02;
constexpr int max_advances = 1000;
constexpr int polishing_rounds = 7;
constexpr std::size_t max_levels = 32;
constexpr int finest_scale = 4096;
constexpr std::array coarse_scales = {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48, 96, 256, 1024};

/// Less is easier to check.
struct Intricacy {
  int spread = 0;  ///< From the lightest weight, or 0, to the heaviest.
  bool has_negatives = false;
  std::ptrdiff_t weighted_cells = 0;

  friend auto operator<=>(const Intricacy&, const Intricacy&) = default;
};

Intricacy intricacy(const Weighing& proof) {
  const std::vector<int>& weights = proof.weights;
  const auto [low, high] = std::minmax_element(weights.begin(), weights.end());
  return {std::max(*high, 0) - std::min(*low, 0), *low < 0,
          std::ssize(weights) - std::count(weights.begin(), weights.end(), 0)};
}

/// Turns real weights into whole ones, and keeps the simplest that prove anything.
class Rounder {
 public:
  Rounder(const Room& room, const Counts& counts, Effort& effort)
      : room_(room), counts_(counts), effort_(effort) {}

  void try_finely(const std::vector<double>& weights) { try_rounding(weights, finest_scale, 0.5); }

  void try_coarsely(const std::vector<double>& weights) {
    for (const int scale : coarse_scales) {
      if (scale > intricacy(*simplest).spread) break;
      for (const double bias : {0.5, 0.1, 0.3, 0.7, 0.9}) try_rounding(weights, scale, bias);
    }
  }

  /// Makes one weight the new 0, or moves its cells toward 0, for as long as that is simpler.
  void flatten() {
    for (Intricacy before; before != intricacy(*simplest);) {
      before = intricacy(*simplest);
      const std::set<int> levels(simplest->weights.begin(), simplest->weights.end());
      if (levels.size() > max_levels) return;
      for (const int level : levels) {
        if (level == 0) continue;
        const int inward = level > 0 ? -1 : 1;
        try_changed([&](int weight) { return weight == level ? 0 : weight; });
        try_changed([&](int weight) { return weight == level ? level + inward : weight; });
        try_changed([&](int weight) { return inward * (weight - level); });
      }
    }
  }

  std::optional<Weighing> simplest;

 private:
  template <class Change>
  void try_changed(Change change) {
    std::vector<int> weights = simplest->weights;
    std::transform(weights.begin(), weights.end(), weights.begin(), change);
    try_weights(std::move(weights));
  }

  /// The lightest cell gets 0 and the heaviest `scale`.
  void try_rounding(const std::vector<double>& weights, int scale, double bias) {
    const auto [low, high] = std::minmax_element(weights.begin(), weights.end());
    if (*high - *low < 1e-9) return;
    std::vector<int> whole;
    whole.reserve(weights.size());
    for (const double weight : weights) {
      whole.push_back(static_cast<int>((weight - *low) / (*high - *low) * scale + bias));
    }
    try_weights(std::move(whole));
  }

  void try_weights(std::vector<int> weights) {
    if (!effort_.spend(2 * room_.work())) return;
    int common = 0;
    for (const int weight : weights) common = std::gcd(common, weight);
    for (int& weight : weights) weight /= std::max(common, 1);
    std::optional<Weighing> proof = as_proof(weigh(room_, std::move(weights)), counts_, effort_);
    if (proof && (!simplest || intricacy(*proof) < intricacy(*simplest))) {
      simplest = std::move(proof);
    }
  }

  const Room& room_;
  const Counts& counts_;
  Effort& effort_;
};

}  // namespace

std::optional<Weighing> find_weights(const Room& room, const Counts& counts, Effort& effort,
                                     Effort& polish) {
  const std::uint64_t work = Relaxation::work(room);
  if (effort.left() < work) return std::nullopt;
  Relaxation relaxation(room, counts);
  Rounder rough(room, counts, effort);
  int advances = 0;
  while (!rough.simplest) {
    if (++advances > max_advances || !effort.spend(work)) return std::nullopt;
    relaxation.advance();
    if (relaxation.misfit() < least_misfit) return std::nullopt;
    rough.try_finely(relaxation.weights());
  }

  // The nearer the weights come to the best, the more rounding they bear.
  Rounder fine(room, counts, polish);
  fine.simplest = std::move(rough.simplest);
  for (int round = 0; round < polishing_rounds && polish.left() > 0; ++round) {
    fine.try_coarsely(relaxation.weights());
    fine.flatten();
    if (intricacy(*fine.simplest).spread <= 2 && round > 0) break;
    for (int i = 0; i < advances << round && polish.spend(work); ++i) relaxation.advance();
  }
  return fine.simplest;
}

}  // namespace tessera::pack
