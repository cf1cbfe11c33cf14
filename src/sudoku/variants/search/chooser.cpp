#include "sudoku/variants/search/chooser.hpp"

#include <algorithm>

namespace tessera::sudoku::variants::search {
namespace {

// Sixteen whole shares, each with the least added, still fit a signed lane.
constexpr int whole_share = 1900;
constexpr int least_share = 50;
constexpr int untried = whole_share / 3;
constexpr int fineness = 8;

constexpr int halving = 80;          ///< The loss of breadth that counts as halving the work.
constexpr int longest_memory = 20;   ///< In trials of one guess.
constexpr int house_handicap = 115;  ///< Per cent. Sums gain more from settling a cell.
constexpr int no_cost = 0x7fff;

/// The least cost in each lane, and which of the vectors offered had it.
template <typename V>
struct Cheapest {
  V cost = each<V>(no_cost);
  V index{};

  /// A cost of 0 stands for nothing to choose.
  TESSERA_INLINE void offer(const V& costs, int at) {
    const V offered = (costs - 1) & no_cost;
    const V better = is_less(offered, cost);
    cost ^= (cost ^ offered) & better;
    index ^= (index ^ each<V>(at)) & better;
  }
};

struct Survey {
  Lanes cell_cost;
  Lanes stretch;
  Lanes house_cost;
  Lanes house;
  Lanes breadth;
};

template <typename V>
TESSERA_INLINE void survey_cells(int size, Sheet sheet, Chooser::Tables& tables, int part,
                                 Survey& survey) {
  Cheapest<V> cheapest;
  V breadth{};
  for (int stretch = 0; stretch < std::ssize(sheet); ++stretch) {
    const V all = part_of<V>(sheet[stretch], part);
    const V digits = part_of<V>(tables.unplaced[stretch], part) = all ^ if_single(all);
    const V count = count_of_members(all);
    // Eight times the logarithm, in three straight pieces.
    breadth += count + count + (((count - 4) & is_less(count, each<V>(4))) << 1) +
               (is_less(count, each<V>(2)) << 2);
    V cost{};
    V rest = digits << (largest_size - size);
    for (int digit = size; digit-- > 0; rest += rest) {
      cost += is_less(rest, V{}) & part_of<V>(tables.by_digit[stretch * size + digit], part);
    }
    cheapest.offer(cost, stretch);
  }
  part_of<V>(survey.cell_cost, part) = cheapest.cost;
  part_of<V>(survey.stretch, part) = cheapest.index;
  part_of<V>(survey.breadth, part) = breadth;
}

template <typename V>
TESSERA_INLINE void survey_houses(const Plan& plan, int size, Chooser::Tables& tables, int part,
                                  Survey& survey) {
  static constexpr Lanes bits = [] {
    Lanes lanes;
    for (int lane = 0; lane < lane_count; ++lane) lanes.of[lane] = only(lane);
    return lanes;
  }();
  const V bit = part_of<V>(bits, part);
  Lanes* open = tables.open.data();
  const Lanes* shares = tables.by_cell.data();
  for (int start = 0; start < size * size; start += lane_count) {
    const Lanes& stretch = tables.unplaced[start / lane_count];
    for (int lane = 0; lane < lane_count; ++lane) {
      const V absent = is_empty(each<V>(stretch.of[lane]) & bit);
      part_of<V>(open[start + lane], part) = part_of<V>(shares[start + lane], part) & ~absent;
    }
  }
  Cheapest<V> cheapest;
  int index = 0;
  for (const Slice house : plan.houses) {
    const std::uint16_t* cells = plan.pool.data() + house.begin;
    V cost{};
    for (int at = 0; at < size; ++at) cost += part_of<V>(open[cells[at]], part);
    cheapest.offer(cost, index++);
  }
  part_of<V>(survey.house_cost, part) = cheapest.cost;
  part_of<V>(survey.house, part) = cheapest.index;
}

template <typename V>
TESSERA_INLINE Survey survey_with(const Plan& plan, int size, Sheet sheet,
                                  Chooser::Tables& tables) {
  Survey survey;
  for (int part = 0; part < parts_of<V>; ++part) {
    survey_cells<V>(size, sheet, tables, part, survey);
  }
  for (int part = 0; part < parts_of<V>; ++part) {
    survey_houses<V>(plan, size, tables, part, survey);
  }
  return survey;
}

Survey survey_on(IsaTag<Isa::portable>, const Plan& plan, Sheet sheet, Chooser::Tables& tables) {
  return survey_with<Narrow>(plan, plan.model.size, sheet, tables);
}

#if TESSERA_X86
TESSERA_AVX2 Survey survey_on(IsaTag<Isa::avx2>, const Plan& plan, Sheet sheet,
                              Chooser::Tables& tables) {
  return plan.model.size == 9 ? survey_with<Wide>(plan, 9, sheet, tables)
                              : survey_with<Wide>(plan, plan.model.size, sheet, tables);
}
#endif

int cheapest_lane(const Lanes& costs) {
  int least = no_cost * lane_count;
  for (int lane = 0; lane < lane_count; ++lane) {
    least = std::min(least, costs.of[lane] * lane_count + lane);
  }
  return least % lane_count;
}

}  // namespace

Chooser::Chooser(const Plan& plan) : plan_(plan) {
  const std::size_t stretches = (plan.model.cell_count() + lane_count - 1) / lane_count;
  Lanes shares;
  shares.of.fill(untried + least_share);
  tables_.by_cell.assign(stretches * lane_count, shares);
  tables_.by_digit.assign(stretches * plan.model.size, shares);
  tables_.open.resize(stretches * lane_count);
  tables_.unplaced.resize(stretches);
  records_.assign(static_cast<std::size_t>(plan.model.cell_count()) * plan.model.size,
                  {untried << fineness});
}

Chooser::Choice Chooser::choose(Isa isa, Sheet sheet, std::span<const std::uint8_t> preferred) {
  const Survey survey =
      dispatch(isa, [&](auto tag) { return survey_on(tag, plan_, sheet, tables_); });
  Choice choice{};
  for (const int part : survey.breadth.of) choice.breadth += static_cast<std::int16_t>(part);

  // The guess that leaves the most is the likeliest to be right.
  int most = 0;
  const auto offer = [&](int cell, int digit) {
    int share = tables_.open[cell].of[digit];
    if (share > 0 && !preferred.empty() && preferred[cell] == digit + 1) share = no_cost;
    if (share > most) choice.guess = {cell, digit};
    most = std::max(most, share);
  };
  const int lane = cheapest_lane(survey.cell_cost);
  const int digit = cheapest_lane(survey.house_cost);
  if (survey.house_cost.of[digit] * house_handicap < survey.cell_cost.of[lane] * 100) {
    for (const int cell : plan_[plan_.houses[survey.house.of[digit]]]) offer(cell, digit);
  } else {
    const int cell = survey.stretch.of[lane] * lane_count + lane;
    for (int tried = 0; tried < plan_.model.size; ++tried) offer(cell, tried);
  }
  return choice;
}

void Chooser::note_narrowing(Guess guess, int lost_breadth) {
  const int share = whole_share >> std::min(lost_breadth / halving, 15);
  note(guess, share - share * (lost_breadth % halving) / (2 * halving));
}

void Chooser::note(Guess guess, int share) {
  const int size = plan_.model.size;
  Record& record = records_[guess.cell * size + guess.digit];
  record.trials = std::min(record.trials + 1, longest_memory);
  record.share += ((share << fineness) - record.share) / (record.trials + 1);
  const int rounded = (record.share >> fineness) + least_share;
  tables_.by_cell[guess.cell].of[guess.digit] = rounded;
  tables_.by_digit[guess.cell / lane_count * size + guess.digit].of[guess.cell % lane_count] =
      rounded;
}

}  // namespace tessera::sudoku::variants::search
