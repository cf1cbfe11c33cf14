#include "assembly/verdict.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace tessera::assembly {
namespace {

/// Depth first is quicker, as each state is close to the last. Past so many states it could lose
/// itself far from a way out, and the search goes on breadth first.
constexpr std::size_t states_depth_first = 512;
/// After so many states, and again at each eightfold, a few of the pieces are tried alone.
constexpr std::uint64_t states_before_fewer_pieces = 4096;

enum class Outcome { parts, stuck, unknown };

/// Takes parts to pieces by single steps, in no more than so many states.
class Shaker {
 public:
  Shaker(Workbench& bench, std::uint64_t max_states)
      : bench_(bench), last_node_(bench.nodes + max_states) {}

  /// Stops at the first stuck part that can be no group, which is then the last of `stuck`.
  Outcome shake(std::span<Body> part) {
    std::size_t ahead = 0;
    const Outcome outcome = separate(part, ahead);
    if (outcome == Outcome::unknown) return outcome;
    if (outcome == Outcome::stuck) {
      stuck.push_back(part);
      return bench_.groups.may_be_one(part) ? Outcome::parts : Outcome::stuck;
    }
    for (const std::span<Body> side : {part.first(ahead), part.subspan(ahead)}) {
      if (bench_.groups.leaves_whole(side)) continue;
      if (const Outcome next = shake(side); next != Outcome::parts) return next;
    }
    return Outcome::parts;
  }

  [[nodiscard]] std::vector<Body> last_stuck() const {
    return {stuck.back().begin(), stuck.back().end()};
  }

  /// After an unknown outcome: the pieces of the part that it gave up on, those that moved least
  /// first.
  [[nodiscard]] std::vector<Body> by_stillness() const {
    const States& states = bench_.states;
    const std::size_t size = part_.size();
    std::vector<std::size_t> changes(size);
    for (std::size_t state = 0; state < states.size(); state += 1 + states.size() / 64) {
      const auto moved = [&](std::size_t piece) { return states[state][piece] - part_[piece].at; };
      for (std::size_t piece = 0; piece < size; ++piece) {
        for (std::size_t other = 0; other < size; ++other) {
          changes[piece] += moved(piece) != moved(other) ? 1 : 0;
        }
      }
    }
    // Of pieces that are as still, a large one is likelier to hold the others.
    const auto rank = [&](std::size_t piece) {
      return std::pair(changes[piece], -std::ssize(bench_.puzzle.pieces[part_[piece].kind].cells));
    };
    std::vector<std::size_t> order(size);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return rank(a) < rank(b); });
    std::vector<Body> bodies(size);
    std::transform(order.begin(), order.end(), bodies.begin(), [&](auto i) { return part_[i]; });
    return bodies;
  }

  std::vector<std::span<Body>> stuck;

 private:
  /// Leaves a part that separates in the state where it does, with the pieces `ahead` first.
  Outcome separate(std::span<Body> part, std::size_t& ahead) {
    Blocking& blocking = bench_.blocking;
    States& states = bench_.states;
    part_ = part;
    blocking.load(part);
    bench_.count_state(part.size());
    std::optional<Exit> exit = blocking.find_exit();
    if (!exit) states.start(part);
    waiting_.clear();
    std::size_t state = 0;
    for (std::size_t oldest = 0; !exit; exit = blocking.find_exit()) {
      add_steps_from(state);
      if (oldest == waiting_.size()) return Outcome::stuck;
      if (bench_.nodes + waiting_.size() - oldest >= last_node_) return Outcome::unknown;
      if (states.size() > states_depth_first) {
        state = waiting_[oldest++];
      } else {
        state = waiting_.back();
        waiting_.pop_back();
      }
      blocking.move_to(states[state]);
      bench_.count_state(part.size());
    }
    for (std::size_t piece = 0; piece < part.size(); ++piece) {
      if (state > 0) part[piece].at = states[state][piece];
      if (!exit->ahead[piece]) continue;
      std::rotate(&part[ahead], &part[piece], &part[piece] + 1);
      ++ahead;
    }
    return Outcome::parts;
  }

  void add_steps_from(std::size_t state) {
    const Blocking& blocking = bench_.blocking;
    for (int leader = 0; leader < std::ssize(part_); ++leader) {
      for (unsigned axes = blocking.leads(leader); axes != 0; axes &= axes - 1) {
        const int axis = std::countr_zero(axes);
        const auto slides = [dragged = blocking.dragged_by(leader), axis](int piece) {
          return (dragged[piece] & at_once(axis)) != 0;
        };
        if (bench_.states.add(state, offset_of(bench_.contacts.step(axis)), slides)) {
          waiting_.push_back(static_cast<std::uint32_t>(bench_.states.size() - 1));
        }
      }
    }
  }

  Workbench& bench_;
  std::uint64_t last_node_;
  std::span<Body> part_;
  std::vector<std::uint32_t> waiting_;
};

/// Loose pieces multiply the states of a part that is stuck without them. So this tries the first
/// two pieces, then the first three, and so on.
std::optional<Knot> knot_at_the_front(Workbench& bench, const std::vector<Body>& bodies,
                                      std::uint64_t max_states) {
  const std::uint64_t last_node = bench.nodes + max_states;
  for (std::size_t size = 2; size < bodies.size() && bench.nodes < last_node; ++size) {
    std::vector<Body> few(bodies.begin(), bodies.begin() + size);
    Shaker shaker(bench, last_node - bench.nodes);
    if (shaker.shake(few) == Outcome::stuck) return Knot{shaker.last_stuck(), true};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Knot> find_knot(Workbench& bench, const std::vector<Body>& assembly) {
  if (assembly.size() < 2) return Knot{assembly};
  for (std::uint64_t max_states = states_before_fewer_pieces;; max_states *= 8) {
    std::vector<Body> bodies = assembly;
    Shaker shaker(bench, max_states);
    const Outcome outcome = shaker.shake(bodies);
    if (outcome == Outcome::unknown) {
      if (auto knot = knot_at_the_front(bench, shaker.by_stillness(), max_states)) return knot;
      continue;
    }
    if (shaker.stuck.empty()) return std::nullopt;
    // A group excuses a part, but never the whole.
    const bool is_excused = outcome == Outcome::parts && shaker.stuck[0].size() < bodies.size() &&
                            bench.groups.can_take(shaker.stuck);
    if (is_excused) return std::nullopt;
    return Knot{shaker.last_stuck(), outcome == Outcome::stuck};
  }
}

void tighten(Workbench& bench, std::vector<Body>& knot, std::uint64_t max_states) {
  for (const Body& spared : std::vector<Body>(knot.rbegin(), knot.rend())) {
    std::vector<Body> rest = knot;
    std::erase_if(rest, [&](const Body& body) { return body.name == spared.name; });
    if (rest.size() == knot.size() || rest.size() < 2) continue;
    Shaker shaker(bench, max_states);
    if (shaker.shake(rest) == Outcome::stuck) knot = shaker.last_stuck();
  }
}

}  // namespace tessera::assembly
