#include "assembly/verdict.hpp"

#include <algorithm>
#include <bit>

namespace tessera::assembly {
namespace {

constexpr std::uint64_t no_end = std::numeric_limits<std::uint64_t>::max();

enum class Outcome { parts, stuck, unknown };

/// Takes parts to pieces by single steps, until the bench's nodes reach `last_node`.
class Shaker {
 public:
  Shaker(Workbench& bench, std::uint64_t last_node) : bench_(bench), last_node_(last_node) {}

  /// Stops at the first stuck part that can be no group, which is then the last of `stuck`.
  Outcome shake(std::span<Body> part) {
    std::size_t ahead = 0;
    const Outcome outcome = separate(part, ahead);
    if (outcome == Outcome::stuck) {
      stuck.push_back(part);
      return bench_.groups.may_be_one(part) ? Outcome::parts : Outcome::stuck;
    }
    if (outcome == Outcome::unknown) return outcome;
    for (const std::span<Body> side : {part.first(ahead), part.subspan(ahead)}) {
      if (bench_.groups.leaves_whole(side)) continue;
      if (const Outcome next = shake(side); next != Outcome::parts) return next;
    }
    return Outcome::parts;
  }

  std::vector<std::span<Body>> stuck;

 private:
  /// Leaves a part that separates in the state where it does, with the pieces `ahead` first.
  Outcome separate(std::span<Body> part, std::size_t& ahead) {
    Blocking& blocking = bench_.blocking;
    States& states = bench_.states;
    blocking.load(part);
    bench_.count_state(part.size());
    std::optional<Exit> exit = blocking.find_exit();
    if (!exit) states.start(part);
    std::size_t state = 0;
    waiting_.clear();
    while (!exit) {
      add_steps_from(state, static_cast<int>(part.size()));
      if (waiting_.empty()) return Outcome::stuck;
      if (bench_.nodes >= last_node_) return Outcome::unknown;
      state = waiting_.back();
      waiting_.pop_back();
      blocking.move_to(states[state]);
      bench_.count_state(part.size());
      exit = blocking.find_exit();
    }
    for (std::size_t piece = 0; piece < part.size(); ++piece) {
      if (state > 0) part[piece].at = states[state][piece];
      if (!exit->ahead[piece]) continue;
      std::rotate(&part[ahead], &part[piece], &part[piece] + 1);
      ++ahead;
    }
    return Outcome::parts;
  }

  void add_steps_from(std::size_t state, int pieces) {
    const Blocking& blocking = bench_.blocking;
    for (int leader = 0; leader < pieces; ++leader) {
      for (unsigned axes = blocking.leads(leader); axes != 0; axes &= axes - 1) {
        const int axis = std::countr_zero(axes);
        const auto slides = [&](int piece) {
          return (blocking.drags(leader, piece) & at_once(axis)) != 0;
        };
        if (bench_.states.add(state, offset_of(bench_.contacts.step(axis)), slides)) {
          waiting_.push_back(static_cast<std::uint32_t>(bench_.states.size() - 1));
        }
      }
    }
  }

  Workbench& bench_;
  std::uint64_t last_node_;
  std::vector<std::uint32_t> waiting_;
};

}  // namespace

std::optional<Knot> find_knot(Workbench& bench, std::span<Body> assembly) {
  if (assembly.size() < 2) return Knot{{assembly.begin(), assembly.end()}};
  Shaker shaker(bench, no_end);
  if (shaker.shake(assembly) == Outcome::stuck) {
    return Knot{{shaker.stuck.back().begin(), shaker.stuck.back().end()}, true};
  }
  // A group excuses a part, but never the whole.
  if (shaker.stuck.empty() ||
      (shaker.stuck[0].size() < assembly.size() && bench.groups.can_take(shaker.stuck))) {
    return std::nullopt;
  }
  return Knot{{shaker.stuck.back().begin(), shaker.stuck.back().end()}};
}

void tighten(Workbench& bench, std::vector<Body>& knot, std::uint64_t max_states) {
  std::vector<int> needed;
  std::vector<Body> rest;
  while (knot.size() > 2) {
    const auto untried = std::find_if(knot.rbegin(), knot.rend(), [&](const Body& body) {
      return std::find(needed.begin(), needed.end(), body.name) == needed.end();
    });
    if (untried == knot.rend()) return;
    needed.push_back(untried->name);
    rest = knot;
    rest.erase(rest.begin() + (knot.rend() - untried - 1));
    Shaker shaker(bench, bench.nodes + max_states);
    if (shaker.shake(rest) != Outcome::stuck) continue;
    knot.assign(shaker.stuck.back().begin(), shaker.stuck.back().end());
  }
}

}  // namespace tessera::assembly
