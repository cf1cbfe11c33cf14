#include "assembly/levels.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <tuple>
#include <utility>

#include <fmt/core.h>

namespace tessera::assembly {
namespace {

/// Some pieces of a part go forwards.
struct Slide {
  int axis = 0;
  Side ahead;
  int steps = 0;  ///< 0 is for ever.
};

/// A breadth-first search in which any pieces may slide together, any distance.
class ShortestWay {
 public:
  ShortestWay(Workbench& bench, std::span<const Body> part)
      : bench_(bench),
        part_(part),
        size_(static_cast<int>(part.size())),
        probe_(bench.contacts, bench.blocking.isa()) {}

  /// The fewest slides that end in a separation; none if the part is stuck.
  std::vector<Slide> find() {
    probe_.load(part_);
    bench_.count_state(size_);
    exit_ = probe_.find_exit();
    if (exit_) return {{exit_->axis, exit_->ahead}};

    bench_.states.start(part_);
    bench_.blocking.load(part_);
    origins_.emplace_back();
    for (; from_ < bench_.states.size(); ++from_) {
      bench_.blocking.move_to(bench_.states[from_]);
      bench_.blocking.find_exit();
      for (axis_ = 0; axis_ < bench_.contacts.axes(); ++axis_) {
        choose(0, {}, {});
        if (exit_) return way_back();
      }
    }
    return {};
  }

 private:
  struct Origin {
    std::uint32_t state = 0;
    int axis = 0;
  };

  /// Tries every way to share out the pieces from `piece` on, in which none that goes drags one
  /// that stays.
  void choose(int piece, const Side& going, const Side& staying) {
    while (piece < size_ && (going[piece] || staying[piece])) ++piece;
    if (piece == size_) {
      if (going.any() && staying.any()) slide(going);
      return;
    }
    Side with = going;
    Side without = staying;
    for (int other = piece; other < size_; ++other) {
      if ((bench_.blocking.dragged_by(piece)[other] & at_once(axis_)) != 0) with[other] = true;
      if ((bench_.blocking.dragged_by(other)[piece] & at_once(axis_)) != 0) without[other] = true;
    }
    choose(piece + 1, going, without);
    if (!exit_) choose(piece + 1, with, staying);
  }

  void slide(const Side& going) {
    States& states = bench_.states;
    const Offset step = offset_of(bench_.contacts.step(axis_));
    Offset by = 0;
    do {
      by += step;
      bench_.watch.step(size_ * size_);
      if (!states.add(from_, by, [&](int piece) { return going[piece]; })) continue;
      origins_.push_back({static_cast<std::uint32_t>(from_), axis_});
      probe_.move_to(states[states.size() - 1]);
      bench_.count_state(size_);
      exit_ = probe_.find_exit();
    } while (!exit_ && can_go_on(going, by));
  }

  bool can_go_on(const Side& going, Offset gone) {
    const std::span<const Offset> state = bench_.states[from_];
    for (int piece = 0; piece < size_; ++piece) {
      for (int other = 0; going[piece] && other < size_; ++other) {
        if (going[other]) continue;
        const Offset apart = state[piece] + gone - state[other];
        Contacts& contacts = bench_.contacts;
        // Blocking asks with the later piece first.
        const Hold hold =
            piece > other
                ? contacts.between(part_[piece].shape, part_[other].shape, apart).on_first
                : contacts.between(part_[other].shape, part_[piece].shape, -apart).on_second;
        if ((hold & at_once(axis_)) != 0) return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::vector<Slide> way_back() const {
    const States& states = bench_.states;
    std::vector<Slide> slides = {{exit_->axis, exit_->ahead}};
    for (std::size_t state = states.size() - 1; state != 0; state = origins_[state].state) {
      Slide& slide = slides.emplace_back();
      slide.axis = origins_[state].axis;
      const Offset step = offset_of(bench_.contacts.step(slide.axis));
      std::vector<Offset> steps(size_);
      for (int piece = 0; piece < size_; ++piece) {
        steps[piece] = (states[state][piece] - states[origins_[state].state][piece]) / step;
      }
      const auto [least, most] = std::minmax_element(steps.begin(), steps.end());
      slide.steps = static_cast<int>(*most - *least);
      for (int piece = 0; piece < size_; ++piece) slide.ahead[piece] = steps[piece] == *most;
    }
    std::reverse(slides.begin(), slides.end());
    return slides;
  }

  Workbench& bench_;
  std::span<const Body> part_;
  int size_;
  Blocking probe_;  ///< Looks for an exit from each new state.
  std::optional<Exit> exit_;
  std::vector<Origin> origins_;  ///< By state.
  std::size_t from_ = 0;
  int axis_ = 0;
};

class MoveWriter {
 public:
  explicit MoveWriter(Workbench& bench) : bench_(bench) {}

  /// Returns the numbers that the part adds to the level, each after a dot.
  std::string take_apart(std::vector<Body> part, bool is_whole) {
    if (!is_whole && bench_.groups.leaves_whole(part)) return "";
    const std::vector<Slide> slides = ShortestWay(bench_, part).find();
    if (slides.empty()) return "";
    if (is_whole) result.first_level = static_cast<int>(slides.size());
    Sides last;
    for (const Slide& slide : slides) last = make(slide, part);
    std::string below = take_apart(std::move(last.staying), false);
    below += take_apart(std::move(last.moving), false);
    if (!is_whole && slides.size() == 1 && below.empty()) return "";
    return fmt::format(".{}{}", slides.size(), below);
  }

  Disassembly result;

 private:
  struct Sides {
    std::vector<Body> moving;
    std::vector<Body> staying;
  };

  /// The heaviest piece stays still, or else the side with more pieces, or with more cells.
  [[nodiscard]] std::tuple<int, std::size_t, std::size_t> inertia(
      const std::vector<Body>& side) const {
    int weight = std::numeric_limits<int>::min();
    std::size_t cells = 0;
    for (const Body& body : side) {
      weight = std::max(weight, bench_.puzzle.pieces[body.kind].weight);
      cells += bench_.puzzle.pieces[body.kind].cells.size();
    }
    return {weight, side.size(), cells};
  }

  static std::vector<int> names_of(const std::vector<Body>& side) {
    std::vector<int> names(side.size());
    std::transform(side.begin(), side.end(), names.begin(), std::mem_fn(&Body::name));
    std::sort(names.begin(), names.end());
    return names;
  }

  Sides make(const Slide& slide, std::vector<Body>& part) {
    Sides sides;
    for (std::size_t piece = 0; piece < part.size(); ++piece) {
      (slide.ahead[piece] ? sides.moving : sides.staying).push_back(part[piece]);
    }
    const bool frees = slide.steps == 0;
    const int steps = frees
                          ? bench_.contacts.steps_to_clear(sides.moving, sides.staying, slide.axis)
                          : slide.steps;
    Cell step = bench_.contacts.step(slide.axis);
    const bool goes_back = inertia(sides.moving) > inertia(sides.staying);
    if (goes_back) {
      std::swap(sides.moving, sides.staying);
      step = geometry::minus({}, step);
    }
    for (std::size_t piece = 0; piece < part.size(); ++piece) {
      if (slide.ahead[piece] != goes_back) part[piece].at += offset_of(step) * steps;
    }
    Disassembly::Move move{names_of(sides.moving), names_of(sides.staying), step, steps, frees};
    if (bench_.puzzle.grid == GridKind::hex && step.layer == 0) {
      // The step is one of triangles; this undoes `triangles_of`.
      move.step.row = (3 * step.row - step.column) / 2;
      move.divisor = 3;
    }
    result.moves.push_back(std::move(move));
    return sides;
  }

  Workbench& bench_;
};

/// Ties between ways apart go by the order of the puzzle's pieces.
void sort_by_kind(std::vector<Body>& bodies) {
  std::stable_sort(bodies.begin(), bodies.end(),
                   [](const Body& a, const Body& b) { return a.kind < b.kind; });
}

}  // namespace

int first_level_of(Workbench& bench, std::vector<Body> assembly) {
  sort_by_kind(assembly);
  return static_cast<int>(ShortestWay(bench, assembly).find().size());
}

Disassembly disassembly_of(Workbench& bench, std::vector<Body> assembly) {
  sort_by_kind(assembly);
  MoveWriter writer(bench);
  writer.result.level = writer.take_apart(std::move(assembly), true).substr(1);
  writer.result.verdict = Disassembly::Verdict::apart;
  return std::move(writer.result);
}

}  // namespace tessera::assembly
