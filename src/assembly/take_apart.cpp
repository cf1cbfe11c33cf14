#include <algorithm>

#include <fmt/format.h>

#include "assembly/levels.hpp"
#include "assembly/verdict.hpp"
#include "tessera/apart.hpp"

namespace tessera {
namespace {

/// A try to leave a piece out of those that are called stuck may look at so many more states than
/// the proof did.
constexpr std::uint64_t states_worth_a_plainer_answer = 10'000;

/// With no moves, whatever the verdict.
Disassembly verdict_on(assembly::Workbench& bench, const std::vector<assembly::Body>& bodies) {
  std::optional<assembly::Knot> knot = assembly::find_knot(bench, bodies);
  if (!knot) return {Disassembly::Verdict::apart};
  if (knot->is_hopeless) {
    assembly::tighten(bench, knot->bodies, bench.nodes + states_worth_a_plainer_answer);
  }
  Disassembly result{Disassembly::Verdict::stuck};
  for (const assembly::Body& body : knot->bodies) result.stuck.push_back(body.name);
  std::sort(result.stuck.begin(), result.stuck.end());
  return result;
}

}  // namespace

Disassembly take_apart(const Puzzle& puzzle, const Solution& solution, const Control& control) {
  assembly::check_puzzle(puzzle);
  assembly::Allowance allowance = static_cast<std::int64_t>(control.memory_bytes / 4 * 3);
  assembly::Workbench bench(puzzle, allowance, control.memory_bytes / 4, control);
  const std::vector<assembly::Body> bodies = bench.bodies_of(solution);
  const auto search = [&] {
    pack::throw_if_stopped(control);
    const Disassembly found = verdict_on(bench, bodies);
    return found.verdict == Disassembly::Verdict::apart ? assembly::disassembly_of(bench, bodies)
                                                        : found;
  };
  return pack::unless_stopped(search).value_or(Disassembly{});
}

Refutation explain_none_apart(const Puzzle& puzzle, const Control& control) {
  assembly::check_puzzle(puzzle);
  std::optional<Solution> first;
  const auto keep = [&](const Solution& solution) {
    first = solution;
    return false;
  };
  if (solve(puzzle, keep, Symmetry::none, control).complete && !first) {
    return explain_no_solution(puzzle, control);
  }
  if (!first) return {.reasons = {"no assembly comes apart by sliding moves"}, .complete = false};

  Refutation refutation{{"the pieces fit, but no assembly comes apart by sliding moves"},
                        {"moves that turn a piece were not tried"}};
  const Disassembly disassembly = take_apart(puzzle, *first, control);
  refutation.complete = disassembly.verdict != Disassembly::Verdict::cut_short;
  std::vector<std::string> names;
  for (const int piece : disassembly.stuck) {
    const Placement& placement = (*first)[piece];
    names.push_back(puzzle.pieces[placement.piece].name);
    refutation.cells.insert(refutation.cells.end(), placement.cells.begin(), placement.cells.end());
  }
  std::sort(refutation.cells.begin(), refutation.cells.end());
  if (first->size() < 2) {
    refutation.reasons.emplace_back("the first assembly has fewer than two pieces");
  } else if (!names.empty()) {
    refutation.reasons.push_back(
        fmt::format("in the first assembly, these pieces never part: {}", fmt::join(names, ", ")));
  }
  return refutation;
}

}  // namespace tessera
