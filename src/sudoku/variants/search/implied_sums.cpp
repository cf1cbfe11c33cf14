#include "sudoku/variants/search/implied_sums.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "sudoku/variants/digit_sets.hpp"

namespace tessera::sudoku::variants::search {
namespace {

/// More sums than this are not all combined, since the work grows with their square.
constexpr std::size_t most_combined = 256;

/// Each sum that is added slows every sweep.
constexpr int most_further = 20;

Equation negated(const Equation& equation) {
  return {equation.minus, equation.plus, -equation.total};
}

Equation canonical(const Equation& equation) {
  return equation.plus < equation.minus ? negated(equation) : equation;
}

/// Nullopt if a cell would count twice.
std::optional<Equation> added(const Equation& a, const Equation& b) {
  if (!((a.plus & b.plus) | (a.minus & b.minus)).empty()) return std::nullopt;
  const CellSet plus = a.plus | b.plus;
  const CellSet minus = a.minus | b.minus;
  return Equation{plus - minus, minus - plus, a.total + b.total};
}

std::optional<Equation> equation_of(const Constraint& constraint) {
  if (constraint.form == Form::cage) {
    return Equation{CellSet(constraint.cells), {}, constraint.total};
  }
  if (constraint.form != Form::sum) return std::nullopt;
  Equation equation{{}, {}, constraint.total};
  for (std::size_t at = 0; at < constraint.cells.size(); ++at) {
    if (std::abs(constraint.weights[at]) != 1) return std::nullopt;
    (constraint.weights[at] > 0 ? equation.plus : equation.minus).add(constraint.cells[at]);
  }
  return equation;
}

}  // namespace

std::vector<CellSet> house_groups(std::span<const CellSet> houses, CellSet cells) {
  std::vector<CellSet> groups;
  while (!cells.empty()) {
    CellSet best;
    int most = 0;
    for (const CellSet& house : houses) {
      const CellSet shared = house & cells;
      if (const int count = shared.count(); count > most) {
        best = shared;
        most = count;
      }
    }
    groups.push_back(best);
    cells = cells - best;
  }
  return groups;
}

ImpliedSums::ImpliedSums(const Model& model) : model_(model) {
  for (const Constraint& constraint : model.constraints) {
    if (constraint.form == Form::distinct && std::ssize(constraint.cells) == model.size) {
      if (houses_.size() == most_combined) continue;
      houses_.push_back({CellSet(constraint.cells), {}, least_total(model.size)});
      house_cells_.push_back(houses_.back().plus);
    } else if (const std::optional<Equation> sum = equation_of(constraint)) {
      if (sums_.size() < most_combined) sums_.push_back(*sum);
    }
  }
}

bool ImpliedSums::is_new(const Equation& equation) {
  return given_.insert(canonical(equation)).second;
}

/// Takes away each sum that has most of its cells in the equation.
Equation ImpliedSums::shortened(Equation equation) const {
  for (const Equation& sum : sums_) {
    const CellSet shared = (equation.plus | equation.minus) & (sum.plus | sum.minus);
    if (shared.empty() || 2 * shared.count() <= sum.cell_count()) continue;
    std::optional<Equation> shorter = added(equation, negated(sum));
    if (!shorter) shorter = added(equation, sum);
    if (shorter) equation = *shorter;
  }
  return equation;
}

/// An equation prunes more, the fewer its cells and the further its total is from the usual one.
double ImpliedSums::cost(const Equation& equation) const {
  return equation.cell_count() - 1.5 * std::abs(excess(equation)) / (model_.size + 1.0);
}

/// Twice what the total has over that of random digits.
int ImpliedSums::excess(const Equation& equation) const {
  return 2 * equation.total - (equation.plus.count() - equation.minus.count()) * (model_.size + 1);
}

/// The square of the total's distance from the mean, in standard deviations.
double ImpliedSums::surprise(const Equation& equation) const {
  int spread = 1;
  for (const CellSet& side : {equation.plus, equation.minus}) {
    for (const CellSet& group : house_groups(house_cells_, side)) {
      spread += group.count() * (model_.size - group.count());
    }
  }
  return 3.0 * excess(equation) * excess(equation) / (spread * (model_.size + 1.0));
}

std::vector<Equation> ImpliedSums::crowded() const {
  struct Crowd {
    Equation sum;
    double surprise;
    double of_parts;
  };
  std::vector<Crowd> parts;
  for (const Equation& sum : sums_) {
    const double own = surprise(sum);
    if (own >= 0.2) parts.push_back({excess(sum) > 0 ? sum : negated(sum), own, own});
  }
  const auto gains_more = [](const Crowd& a, const Crowd& b) {
    return a.surprise - a.of_parts > b.surprise - b.of_parts;
  };
  std::stable_sort(parts.begin(), parts.end(),
                   [](const Crowd& a, const Crowd& b) { return a.surprise > b.surprise; });
  parts.resize(std::min<std::size_t>(parts.size(), 24));

  std::set<Equation> met;
  std::vector<Equation> found;
  std::vector<Crowd> grown = parts;
  for (int round = 0; round < 3; ++round) {
    std::vector<Crowd> next;
    for (const Crowd& crowd : grown) {
      for (const Crowd& part : parts) {
        const std::optional<Equation> sum = added(crowd.sum, part.sum);
        if (!sum || sum->plus.empty() == sum->minus.empty() || !met.insert(*sum).second) continue;
        const double whole = surprise(*sum);
        if (whole < crowd.surprise + part.surprise + 0.5) continue;
        next.push_back({*sum, whole, crowd.of_parts + part.of_parts});
      }
    }
    std::stable_sort(next.begin(), next.end(), gains_more);
    next.resize(std::min<std::size_t>(next.size(), 3));
    for (const Crowd& crowd : next) found.push_back(crowd.sum);
    grown = std::move(next);
  }
  return found;
}

std::vector<Equation> ImpliedSums::plain() {
  std::vector<Equation> found;
  if (sums_.empty()) return found;
  for (const Equation& sum : sums_) is_new(sum);
  for (const Equation& house : houses_) is_new(house);
  is_new({});
  for (const Equation& house : houses_) {
    Equation rest = house;
    for (const Equation& sum : sums_) {
      if (sum.minus.empty() && (sum.plus - rest.plus).empty()) rest = *added(rest, negated(sum));
    }
    if (is_new(rest)) found.push_back(rest);
    seeds_.push_back(shortened(house));
  }
  // The rows come first among the houses, and the columns next.
  for (int from = 0; from < 2 * model_.size; ++from) {
    Equation stretch = houses_[from];
    for (int to = from + 1; to % model_.size != 0; ++to) {
      stretch = *added(stretch, houses_[to]);
      seeds_.push_back(shortened(stretch));
    }
  }
  for (const Equation& seed : seeds_) {
    if (cost(seed) <= 3 && is_new(seed)) found.push_back(seed);
  }
  return found;
}

std::vector<Equation> ImpliedSums::further() {
  using Ranked = std::pair<double, Equation>;
  std::set<Equation> met;
  std::set<Ranked> waiting;
  const auto offer = [&](const Equation& equation) {
    const Equation same = canonical(equation);
    if (same.cell_count() > 2 * model_.size || !met.insert(same).second) return;
    waiting.emplace(cost(same), same);
  };
  for (const Equation& seed : seeds_) offer(seed);
  std::vector<Ranked> best;
  for (int round = 0; round < 150 && !waiting.empty(); ++round) {
    best.push_back(waiting.extract(waiting.begin()).value());
    const Equation from = best.back().second;
    for (const Equation& side : {from, negated(from)}) {
      for (const Equation& house : houses_) {
        if (((side.plus | side.minus) & house.plus).empty()) continue;
        if (const std::optional<Equation> next = added(side, house)) offer(shortened(*next));
      }
      for (const Equation& sum : sums_) {
        if (((side.plus | side.minus) & (sum.plus | sum.minus)).empty()) continue;
        if (const std::optional<Equation> next = added(side, sum)) offer(*next);
      }
    }
  }
  std::sort(best.begin(), best.end());
  std::vector<Equation> found;
  for (const auto& [price, equation] : best) {
    if (std::ssize(found) < most_further && price <= 7 && is_new(equation))
      found.push_back(equation);
  }
  return found;
}

}  // namespace tessera::sudoku::variants::search
