#include "sudoku/variants/search/sweep.hpp"

namespace tessera::sudoku::variants::search {
namespace {

/// One part of the lanes. `Size` is the grid's, or 0 if it is not known when compiling.
template <typename V, int Size>
class Sweeper {
 public:
  TESSERA_INLINE Sweeper(const Plan& plan, Lanes* slots, int part)
      : plan_(plan),
        pool_(plan.pool.data()),
        slots_(&part_of<V>(*slots, part)),
        size_(plan.model.size),
        all_(each<V>(plan.model.all_digits())) {}

  TESSERA_INLINE void run(Standing& standing, int part) {
    for (const Plan::Peers& peers : plan_.peers) keep(peers.others, ~if_single(slot(peers.cell)));
    for (const Slice house : plan_.houses) run_house(pool_ + house.begin);
    for (const Plan::Link& link : plan_.links) run_link(link);
    for (const Plan::Cage& cage : plan_.cages) run_cage(cage);
    run_bounds();
    run_pointers(plan_.house_pointers, all_);

    V open = each<V>(size() * size());
    V checksum{};
    for (int cell = 0; cell < size() * size(); ++cell) {
      const V digits = slot(cell);
      failed_ |= is_empty(digits);
      open += is_empty(digits & (digits - 1));
      checksum += digits;
    }
    part_of<V>(standing.failed, part) = failed_;
    part_of<V>(standing.open, part) = open;
    part_of<V>(standing.checksum, part) = checksum;
  }

 private:
  [[nodiscard]] TESSERA_INLINE int size() const { return Size != 0 ? Size : size_; }
  [[nodiscard]] TESSERA_INLINE V& slot(std::size_t at) const { return slots_[at * parts_of<V>]; }
  [[nodiscard]] TESSERA_INLINE std::span<const std::uint16_t> list(Slice slice) const {
    return {pool_ + slice.begin, pool_ + slice.end};
  }
  template <typename Item>
  TESSERA_INLINE static std::span<const Item> among(const std::vector<Item>& items, Slice slice) {
    return {items.data() + slice.begin, items.data() + slice.end};
  }

  TESSERA_INLINE void keep(Slice cells, const V& digits) const {
    const V kept = digits;
    for (const int cell : list(cells)) slot(cell) &= kept;
  }

  [[nodiscard]] TESSERA_INLINE V any_of(Slice cells) const {
    V digits{};
    for (const int cell : list(cells)) digits |= slot(cell);
    return digits;
  }

  /// Strikes out the placed digits, and places those that have one place left.
  TESSERA_INLINE void run_house(const std::uint16_t* cells) {
    V once{};
    V twice{};
    V placed{};
    V placed_sum{};
    V singles[largest_size];  // NOLINT(*-avoid-c-arrays): std::array would drop the attributes.
    for (int at = 0; at < size(); ++at) {
      const V digits = slot(cells[at]);
      twice |= once & digits;
      once |= digits;
      singles[at] = if_single(digits);
      placed |= singles[at];
      placed_sum += singles[at];
    }
    failed_ |= (once ^ all_) | (placed ^ placed_sum);
    for (int at = 0; at < size(); ++at) {
      V& digits = slot(cells[at]);
      const V alone = digits & ~twice;
      digits = lowest(alone) | (is_empty(alone) & ((digits & ~placed) | singles[at]));
    }
  }

  TESSERA_INLINE void run_link(const Plan::Link& link) const {
    const Plan::Partners& table = plan_.tables[link.table];
    V digits = slot(link.cell) << (largest_size - size());
    V partners{};
    for (int digit = size(); digit-- > 0; digits += digits) {
      partners |= is_less(digits, V{}) & each<V>(table[digit]);
    }
    keep(link.others, partners);
  }

  TESSERA_INLINE void run_pointers(Slice pointers, const V& required) const {
    for (const Plan::Pointer& pointer : among(plan_.pointers, pointers)) {
      keep(pointer.seeing, any_of(pointer.unseen) | ~required);
    }
  }

  TESSERA_INLINE void run_cage(const Plan::Cage& cage) {
    switch (cage.cells.end - cage.cells.begin) {
      case 3:
        return run_cage_of<3>(cage);
      case 4:
        return run_cage_of<4>(cage);
      case 5:
        return run_cage_of<5>(cage);
      default:
        return run_cage_of<0>(cage);
    }
  }

  /// A combination stands while each cell has one of its digits, and each of its digits a cell.
  template <int Count>
  TESSERA_INLINE void run_cage_of(const Plan::Cage& cage) {
    const std::uint16_t* cells = pool_ + cage.cells.begin;
    const int count = Count != 0 ? Count : cage.cells.end - cage.cells.begin;
    V once{};
    V twice{};
    for (int at = 0; at < count; ++at) {
      twice |= once & slot(cells[at]);
      once |= slot(cells[at]);
    }
    V claimed{};
    for (const Slice rest : among(plan_.rests, cage.claims)) claimed |= all_ & ~any_of(rest);
    V allowed{};
    V required = all_;
    for (const int combination : list(cage.sets)) {
      const V set = each<V>(combination);
      V stands = is_empty((set & ~once) | (claimed & ~set));
      for (int at = 0; at < count; ++at) stands &= ~is_empty(slot(cells[at]) & set);
      allowed |= stands & set;
      required &= ~stands | set;
    }
    const V lone = required & ~twice;
    for (int at = 0; at < count; ++at) {
      V& digits = slot(cells[at]);
      const V alone = digits & lone;
      digits &= allowed & (lowest(alone) | is_empty(alone));
    }
    run_pointers(cage.pointers, required);
  }

  TESSERA_INLINE void run_bounds() {
    const int cells = size() * size();
    const int unused = largest_size - size();
    for (const int cell : plan_.mirrored) slot(cells + cell) = reversed(slot(cell)) >> unused;
    for (const Plan::Bound& bound : plan_.bounds) run_bound(bound);
    for (const int cell : plan_.mirrored) slot(cell) &= reversed(slot(cells + cell)) >> unused;
  }

  /// Each cell takes the least digit, from its own lowest up, that its term has and has not taken.
  /// No different digits add up to less. Without one cell, the term gives up at most the last digit
  /// of the run that the cell's lowest is in, so the cell can pass that one only by the slack.
  TESSERA_INLINE void run_bound(const Plan::Bound& bound) {
    const std::span<const Plan::Term> terms = among(plan_.terms, bound.terms);
    V taken[most_cells];     // NOLINT(*-avoid-c-arrays)
    V unplaced[most_cells];  // NOLINT(*-avoid-c-arrays)
    V slack = each<V>(bound.most);
    for (std::size_t at = 0; at < terms.size(); ++at) {
      const V absent = ~any_of(terms[at].slots);
      V digits = absent;
      V placed{};
      for (const int cell : list(terms[at].slots)) {
        digits |= lowest((slot(cell) | -slot(cell)) & ~digits);
        placed |= if_single(slot(cell));
      }
      taken[at] = digits;
      digits &= ~absent;
      unplaced[at] = digits & ~placed;
      slack -= sum_of_members(digits) * each<V>(terms[at].weight);
    }
    failed_ |= is_less(slack, V{});
    V raise{};
    for (std::size_t at = 0; at < terms.size(); ++at) {
      if (at == 0 || terms[at].weight != terms[at - 1].weight) {
        raise = two_to_quotient(slack, terms[at].weight);
      }
      const V of_term = (up_to_highest(unplaced[at]) + 1) * raise - 1;
      for (const int cell : list(terms[at].slots)) {
        V& digits = slot(cell);
        const V past_run = (taken[at] + lowest(digits)) & ~taken[at];
        digits &= (past_run * raise - 1) & (of_term | lowest(digits));
      }
    }
  }

  /// A quotient past 15 counts as 15. Multiplying by the result is a shift.
  TESSERA_INLINE static V two_to_quotient(const V& dividend, int divisor) {
    V rest = dividend;
    V power = each<V>(1);
    for (int step = 8; step > 0; step /= 2) {
      const V fits = ~is_less(rest, each<V>(step * divisor));
      rest -= fits & each<V>(step * divisor);
      power = (power & ~fits) | (power << step & fits);
    }
    return power;
  }

  const Plan& plan_;
  const std::uint16_t* pool_;
  V* slots_;
  int size_;
  V all_;
  V failed_{};
};

template <typename V>
TESSERA_INLINE Standing sweep_with(const Plan& plan, Lanes* slots) {
  Standing standing;
  for (int part = 0; part < parts_of<V>; ++part) {
    if (plan.model.size == 9) {
      Sweeper<V, 9>(plan, slots, part).run(standing, part);
    } else {
      Sweeper<V, 0>(plan, slots, part).run(standing, part);
    }
  }
  return standing;
}

Standing sweep_on(IsaTag<Isa::portable>, const Plan& plan, Lanes* slots) {
  return sweep_with<Narrow>(plan, slots);
}

#if TESSERA_X86
TESSERA_AVX2 Standing sweep_on(IsaTag<Isa::avx2>, const Plan& plan, Lanes* slots) {
  return sweep_with<Wide>(plan, slots);
}
#endif

}  // namespace

Standing sweep(Isa isa, const Plan& plan, std::span<Lanes> slots) {
  return dispatch(isa, [&](auto tag) { return sweep_on(tag, plan, slots.data()); });
}

}  // namespace tessera::sudoku::variants::search
