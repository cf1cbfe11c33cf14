#include "square/sweep/step.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "square/sweep/merger.hpp"

namespace tessera::square {
namespace {

constexpr std::size_t most_parents = 32;
constexpr std::size_t most_drafts = 96;

/// About 64 ln(n + 1/2) for a cell with n ways, and far less for one with none.
constexpr auto log_of_ways = [] {
  std::array<std::uint16_t, way_count + 1> table{0, 400};
  for (int n = 2; n <= way_count; ++n) table[n] = table[n - 1] + 64 / n;
  return table;
}();

/// On that scale, for each stage that a cell lies ahead.
constexpr int cost_of_a_stage = 20;

}  // namespace

/// Takes a batch of states through one short loop after another. Each loop sorts out its results by
/// counting, not by branching, as whether a state lives cannot be predicted.
template <class Board>
class Stepper<Board>::Kernel {
 public:
  void begin(const Course<Board>& course, std::span<const State<Board>> states, std::size_t first,
             std::size_t width, Level<Board>& next) {
    course_ = &course;
    states_ = states;
    at_ = first;
    width_ = width;
    next_ = &next;
    next.states.clear();
    next.links.clear();
    merger_.expect(std::min(width, 4 * (states.size() - first)));
  }

#if TESSERA_X86
  TESSERA_AVX2 std::size_t run(IsaTag<Isa::avx2>) {
    return run();
  }
#endif
  std::size_t run(IsaTag<Isa::portable>) {
    return run();
  }

  [[nodiscard]] std::uint64_t nodes() const {
    return nodes_;
  }

 private:
  /// A state whose children are being made.
  struct Parent {
    State<Board> state;
    Board candidates;  ///< For `cell`.
    Surroundings<Board> around;
    Ways ways;
    std::uint32_t index;
    std::uint32_t cell;  ///< The one to cover.
    int holes;
  };

  struct Choice {
    std::uint8_t parent;
    std::uint8_t way;
  };

  TESSERA_INLINE std::size_t run() {
    for (std::size_t count = fill_up(0); count > 0; count = fill_up(leave_cells_empty(count))) {
      const std::span<Parent> parents(parents_.data(), count);
      for (Parent& parent : parents) find_candidates(parent);
      for (Parent& parent : parents) choose_cell(parent);
      for (std::span<const Choice> choices = list_choices(parents); !choices.empty();) {
        const std::size_t taken = std::min(most_drafts, choices.size());
        keep(drop_dead_cells(draft(choices.first(taken))));
        choices = choices.subspan(taken);
      }
    }
    return at_;
  }

  /// Adds parents to the `count` that there are.
  TESSERA_INLINE std::size_t fill_up(std::size_t count) {
    if (next_->states.size() >= width_) return count;
    for (; count < most_parents && at_ < states_.size(); ++count, ++at_) {
      parents_[count].state = states_[at_];
      parents_[count].index = at_;
      parents_[count].holes = 0;
    }
    return count;
  }

  /// The corners that come first on the route.
  TESSERA_INLINE void find_candidates(Parent& parent) const {
    State<Board>& state = parent.state;
    assert(state.pieces != 0 && state.spare >= 0);
    assert(state.free.count() == 4 * std::popcount(state.pieces) + state.spare);
    const auto& reached = course_->routes[state.route].reached;
    const Board corners = corners_of(state.free);
    int stage = state.stage + static_cast<int>((corners & reached[state.stage]).empty());
    while ((corners & reached[stage]).empty()) ++stage;
    state.stage = stage;
    parent.candidates = corners & reached[std::min(stage + course_->reach, stage_count - 1)];
    parent.around.look_at(state.free);
    parent.ways = ways_of(state.shapes);
  }

  TESSERA_INLINE void choose_cell(Parent& parent) const {
    const auto& stage_of = course_->routes[parent.state.route].stage_of;
    unsigned best = ~0U;
    parent.candidates.for_each([&](unsigned cell) TESSERA_INLINE_LAMBDA {
      const unsigned score =
          log_of_ways[ways_to_cover(parent, cell).count()] + cost_of_a_stage * stage_of[cell];
      best = std::min(best, score << 16 | cell);
    });
    parent.cell = best & 0xFFFF;
  }

  [[nodiscard]] TESSERA_INLINE Ways ways_to_cover(const Parent& parent, unsigned cell) const {
    return parent.around.ways_to_cover(cell) & parent.ways & course_->allowed.ways(cell);
  }

  TESSERA_INLINE std::span<const Choice> list_choices(std::span<Parent> parents) {
    for (Parent& parent : parents) parent.ways = ways_to_cover(parent, parent.cell);
    Choice* end = choices_.data();
    for (std::size_t i = 0; i < parents.size(); ++i) {
      Ways ways = parents[i].ways;
      Choice* choice = end;
      end += ways.count();
      // Four at a time, needed or not, so that the loop seldom goes round.
      do {
        for (int j = 0; j < 4; ++j) {
          *choice++ = {static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(ways.pop())};
        }
      } while (choice < end);
    }
    return {choices_.data(), end};
  }

  /// Makes the children whose purses can pay for their moves, and counts them.
  TESSERA_INLINE std::size_t draft(std::span<const Choice> choices) {
    const Course<Board>& course = *course_;
    const Route<Board>* routes = course.routes.data();
    std::size_t count = 0;
    for (const Choice choice : choices) {
      const Parent& parent = parents_[choice.parent];
      const State<Board>& state = parent.state;
      const Move move = move_covering<Board>(parent.cell, choice.way);
      const Board cells = cells_of<Board>(move.shape, move.position);
      const std::uint64_t alike = state.pieces & course.pieces_of[move.shape];
      assert(alike != 0 && cells.without(state.free).empty());
      const auto [a, b, c, d] = offsets<Board>[move.shape];
      const std::uint8_t* stages = &routes[state.route].stage_of[move.position];
      Purse purse = state.purse;
      purse.pay(course.tariff.of_move(move), stages[a], stages[b], stages[c], stages[d]);

      State<Board>& child = drafts_[count];
      child = state;
      child.purse = purse;
      child.free = state.free.without(cells);
      child.pieces = state.pieces ^ (alike & -alike);
      child.shapes = state.shapes ^ static_cast<unsigned>((alike & (alike - 1)) == 0) << move.shape;
      links_[count] = {parent.index, 0, static_cast<std::uint16_t>(move.shape),
                       static_cast<std::uint16_t>(move.position)};
      count += static_cast<std::size_t>(!purse.overdrawn());
    }
    nodes_ += count;
    return count;
  }

  /// Lists the drafts that can pay for the cells that nothing covers any more.
  TESSERA_INLINE std::span<const std::uint8_t> drop_dead_cells(std::size_t drafts) {
    const auto& allowed = course_->allowed.positions();
    std::size_t viable = 0;
    std::size_t owing = 0;
    const auto sort_out = [&](std::uint8_t i, bool lives, bool is_paid_up) TESSERA_INLINE_LAMBDA {
      viable_[viable] = owing_[owing] = i;
      viable += static_cast<std::size_t>(lives) & static_cast<std::size_t>(is_paid_up);
      owing += static_cast<std::size_t>(lives) & static_cast<std::size_t>(!is_paid_up);
    };
    for (std::size_t i = 0; i < drafts; ++i) {
      State<Board>& state = drafts_[i];
      const Board alive = coverable(state.free, state.shapes, allowed);
      const Board dead = dead_[i] = state.free.without(alive);
      state.free = alive;
      sort_out(i, true, state.pieces == 0 || dead.empty());
    }
    while (owing > 0) {
      for (const std::uint8_t i : std::span(owing_).first(std::exchange(owing, 0))) {
        const int cell = dead_[i].first();
        const Board rest = dead_[i] = dead_[i].without(Board::only(cell));
        sort_out(i, pay_for_hole(drafts_[i], cell), rest.empty());
      }
    }
    return std::span(viable_).first(viable);
  }

  TESSERA_INLINE void keep(std::span<const std::uint8_t> viable) {
    std::array<std::uint32_t, most_drafts> hashes;
    for (const std::uint8_t i : viable) hashes[i] = merger_.prepare(drafts_[i]);
    for (const std::uint8_t i : viable) {
      const std::uint32_t child = merger_.add(drafts_[i], hashes[i], next_->states);
      next_->links.push_back(links_[i]);
      next_->links.back().child = child;
    }
  }

  /// The parents that can leave their cells empty stay for another round. Returns how many.
  TESSERA_INLINE std::size_t leave_cells_empty(std::size_t count) {
    std::array<std::uint8_t, most_parents> staying;
    std::size_t stay = 0;
    for (std::size_t i = 0; i < count; ++i) {
      Parent& parent = parents_[i];
      staying[stay] = i;
      stay += static_cast<std::size_t>(parent.holes < course_->most_holes &&
                                       pay_for_hole(parent.state, parent.cell));
    }
    for (std::size_t i = 0; i < stay; ++i) {
      const Parent& from = parents_[staying[i]];
      Parent& to = parents_[i];
      const Board free = from.state.free.without(Board::only(from.cell));
      to.state = from.state;
      to.state.free = free;
      to.index = from.index;
      to.holes = from.holes + 1;
    }
    return stay;
  }

  /// False if the purse, the spare cells or the sums mod 4 rule out an empty cell there.
  TESSERA_INLINE bool pay_for_hole(State<Board>& state, unsigned cell) const {
    state.purse.pay(course_->tariff.of_hole(cell), course_->routes[state.route].stage_of[cell]);
    const auto is_paid = static_cast<int>(!state.purse.overdrawn());
    state.hole_rows -= cell / Board::size;
    state.hole_columns -= cell % Board::size;
    const auto holes_needed = static_cast<int>(((state.hole_rows | state.hole_columns) & 3) != 0);
    return (static_cast<int>(--state.spare >= holes_needed) & is_paid) != 0;
  }

  std::array<Parent, most_parents> parents_;
  std::array<State<Board>, most_drafts> drafts_;
  std::array<Board, most_drafts> dead_;
  std::array<Link, most_drafts> links_;
  std::array<Choice, most_parents * way_count + 4> choices_;
  std::array<std::uint8_t, most_drafts + 1> viable_;
  std::array<std::uint8_t, most_drafts + 1> owing_;
  Merger<Board> merger_;
  const Course<Board>* course_ = nullptr;
  std::span<const State<Board>> states_;
  std::size_t at_ = 0;
  std::size_t width_ = 0;
  Level<Board>* next_ = nullptr;
  std::uint64_t nodes_ = 0;
};

template <class Board>
Stepper<Board>::Stepper(Isa isa) : kernel_(std::make_unique<Kernel>()), isa_(isa) {}

template <class Board>
Stepper<Board>::~Stepper() = default;

template <class Board>
std::size_t Stepper<Board>::step(const Course<Board>& course, std::span<const State<Board>> states,
                                 std::size_t first, std::size_t width, Level<Board>& next) {
  kernel_->begin(course, states, first, width, next);
  return dispatch(isa_, [&](auto set) { return kernel_->run(set); });
}

template <class Board>
std::uint64_t Stepper<Board>::nodes() const {
  return kernel_->nodes();
}

template class Stepper<SmallBoard>;
template class Stepper<WideBoard>;

}  // namespace tessera::square
