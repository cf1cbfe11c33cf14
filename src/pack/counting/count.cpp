#include "pack/counting/estimate.hpp"
#include "pack/counting/tally.hpp"
#include "tessera/pack.hpp"

namespace tessera {
namespace {

Count run_plan(const std::optional<pack::Plan>& plan, const Control& control) {
  if (!plan) return {"0", false, 0};
  pack::Tally tally;
  pack::run_count(*plan, tally, {}, control);
  return pack::result_of(*plan, tally);
}

}  // namespace

Count count(const Puzzle& puzzle, Symmetry symmetry, const Control& control) {
  return run_plan(pack::plan_count(puzzle, symmetry, {}, control), control);
}

Count count(const ExactCover& problem, const Control& control) {
  return run_plan(pack::plan_count(problem, {}, control), control);
}

std::optional<Estimate> estimate_count(const Puzzle& puzzle, Symmetry symmetry,
                                       const Control& control) {
  const std::optional<pack::Plan> plan = pack::plan_count(puzzle, symmetry, {}, control);
  return plan ? pack::estimate(*plan, control) : std::nullopt;
}

std::optional<Estimate> estimate_count(const ExactCover& problem, const Control& control) {
  const std::optional<pack::Plan> plan = pack::plan_count(problem, {}, control);
  return plan ? pack::estimate(*plan, control) : std::nullopt;
}

}  // namespace tessera
