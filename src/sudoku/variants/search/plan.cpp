#include "sudoku/variants/search/plan.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>

#include "sudoku/variants/digit_sets.hpp"

namespace tessera::sudoku::variants::search {
namespace {

/// A cage with more combinations is kept by its bounds alone. A 9x9's have at most 12.
constexpr std::size_t most_combinations = 128;

CellSet set_of(std::span<const std::uint16_t> cells) {
  CellSet set;
  for (const int cell : cells) set.add(cell);
  return set;
}

template <typename Item>
int count_of(const std::vector<Item>& items) {
  return static_cast<int>(items.size());
}

}  // namespace

template <typename Items>
Slice Plan::store(const Items& items) {
  const int begin = count_of(pool);
  pool.insert(pool.end(), items.begin(), items.end());
  return {begin, count_of(pool)};
}

Slice Plan::store(const CellSet& cells) {
  const int begin = count_of(pool);
  cells.each([&](int cell) { pool.push_back(cell); });
  return {begin, count_of(pool)};
}

Plan::Plan(const Model& rules) : model(rules), allowed(rules.cell_count(), rules.all_digits()) {
  pool.reserve(8 * allowed.size());
  std::vector<CellSet> unhoused = model.peers;
  std::vector<Arc> arcs;
  for (const Constraint& constraint : model.constraints) {
    const std::vector<int>& cells = constraint.cells;
    switch (constraint.form) {
      case Form::allowed:
        allowed[cells[0]] &= constraint.digits;
        break;
      case Form::distinct:
        if (count_of(cells) == model.size) {
          houses.push_back(store(cells));
          const CellSet& house = house_sets_.emplace_back(cells);
          for (const int cell : cells) unhoused[cell] = unhoused[cell] - house;
        }
        break;
      case Form::run:
        add_cage(constraint);
        break;
      case Form::cage:
        if (cells.size() > 2 && add_cage(constraint)) break;
        add_sum(cells, std::vector(cells.size(), 1), constraint.total, arcs);
        break;
      case Form::sum:
        add_sum(cells, constraint.weights, constraint.total, arcs);
        break;
      case Form::pair:
        add_arcs(cells[0], cells[1], constraint.partners, arcs);
        break;
      case Form::custom:
        customs.push_back(&constraint);
        break;
    }
  }
  add_links(std::move(arcs));
  for (int cell = 0; cell < model.cell_count(); ++cell) {
    if (!unhoused[cell].empty()) peers.push_back({cell, store(unhoused[cell])});
  }
}

void Plan::add(const Equation& equation) {
  const std::vector<int> cells = (equation.plus | equation.minus).list();
  std::vector<int> weights;
  weights.reserve(cells.size());
  for (const int cell : cells) weights.push_back(equation.plus.has(cell) ? 1 : -1);
  std::vector<Arc> arcs;
  add_sum(cells, weights, equation.total, arcs);
  add_links(std::move(arcs));
}

void Plan::add_arcs(int a, int b, const Partners& partners, std::vector<Arc>& arcs) const {
  Arc there{a, b, partners};
  Arc back{b, a, {}};
  const bool differ = model.peers[a].has(b);
  for (int digit = 0; digit < model.size; ++digit) {
    if (differ) there.partners[digit] &= ~only(digit);
    for (const int partner : Members(there.partners[digit])) back.partners[partner] |= only(digit);
  }
  arcs.push_back(there);
  arcs.push_back(back);
}

/// Arcs between the same two cells become one, and a cell's arcs with one table become one link.
void Plan::add_links(std::vector<Arc> arcs) {
  std::sort(arcs.begin(), arcs.end(), [](const Arc& a, const Arc& b) {
    return std::tie(a.from, a.to) < std::tie(b.from, b.to);
  });
  std::map<Partners, int> table_of;
  std::vector<std::array<int, 3>> listed;
  for (auto arc = arcs.begin(); arc != arcs.end();) {
    Arc all = *arc;
    for (; arc != arcs.end() && arc->from == all.from && arc->to == all.to; ++arc) {
      for (int digit = 0; digit < largest_size; ++digit)
        all.partners[digit] &= arc->partners[digit];
    }
    const auto [entry, is_new] = table_of.try_emplace(all.partners, count_of(tables));
    if (is_new) tables.push_back(all.partners);
    listed.push_back({all.from, entry->second, all.to});
  }
  std::sort(listed.begin(), listed.end());
  for (const auto& [from, table, to] : listed) {
    if (links.empty() || links.back().cell != from || links.back().table != table) {
      links.push_back({from, table, {count_of(pool), 0}});
    }
    pool.push_back(to);
    links.back().others.end = count_of(pool);
  }
}

/// False if it has too many combinations.
bool Plan::add_cage(const Constraint& cage) {
  const std::vector<Mask> sets = combinations(cage, model.size);
  if (sets.size() > most_combinations) return false;
  cages.push_back({store(cage.cells), store(sets)});
  return true;
}

void Plan::add_sum(std::span<const int> cells, std::span<const int> weights, int total,
                   std::vector<Arc>& arcs) {
  if (cells.empty()) {
    if (total != 0) allowed[0] = 0;
    return;
  }
  if (cells.size() == 2) {
    Partners partners{};
    for (int x = 1; x <= model.size; ++x) {
      const int y = (total - weights[0] * x) / weights[1];
      const bool fits = y >= 1 && y <= model.size && weights[0] * x + weights[1] * y == total;
      if (fits) partners[x - 1] = digit_of_clue(y);
    }
    return add_arcs(cells[0], cells[1], partners, arcs);
  }
  const std::vector<std::vector<int>> groups = distinct_groups(model, cells, weights);
  if (groups.size() == 1 && total % weights[0] == 0 &&
      add_cage({Form::cage, -1, {cells.begin(), cells.end()}, total / weights[0]})) {
    return;
  }
  std::vector<Group> parts;
  parts.reserve(groups.size());
  for (const std::vector<int>& group : groups) {
    parts.push_back({{}, weights[group[0]]});
    for (const int at : group) parts.back().cells.add(cells[at]);
  }
  add_bound(parts, 1, total);
  add_bound(parts, -1, total);
}

void Plan::add_lower_bound(const Equation& equation) {
  std::vector<Group> groups;
  for (const CellSet& cells : house_groups(house_sets_, equation.plus))
    groups.push_back({cells, 1});
  for (const CellSet& cells : house_groups(house_sets_, equation.minus))
    groups.push_back({cells, -1});
  add_bound(groups, -1, equation.total);
}

/// The sum times `sign` is at most the total times `sign`. Mirror images make all weights positive.
void Plan::add_bound(std::span<const Group> groups, int sign, int total) {
  Bound bound{{count_of(terms), 0}, sign * total};
  for (const Group& group : groups) {
    const int weight = sign * group.weight;
    const Slice slots = store(group.cells);
    terms.push_back({slots, std::abs(weight)});
    bound.most -= group.cells.count() * weight * (weight < 0 ? model.size : 1);
    if (weight > 0) continue;
    for (int at = slots.begin; at < slots.end; ++at) pool[at] += model.cell_count();
    (group.cells - is_mirrored_).each([&](int cell) { mirrored.push_back(cell); });
    is_mirrored_ = is_mirrored_ | group.cells;
  }
  bound.terms.end = count_of(terms);
  bounds.push_back(bound);
}

/// One for each way in which other cells see two or more of the group's.
Slice Plan::pointers_of(Slice group) {
  const CellSet cells = set_of((*this)[group]);
  CellSet once;
  CellSet twice;
  cells.each([&](int cell) {
    twice = twice | (once & model.peers[cell]);
    once = once | model.peers[cell];
  });
  std::vector<std::pair<CellSet, CellSet>> views;
  (twice - cells).each([&](int cell) {
    const CellSet unseen = cells - model.peers[cell];
    auto view = std::find_if(views.begin(), views.end(),
                             [&](const auto& known) { return known.first == unseen; });
    if (view == views.end()) view = views.insert(view, {unseen, {}});
    view->second.add(cell);
  });
  const int begin = count_of(pointers);
  for (const auto& [unseen, seeing] : views) pointers.push_back({store(unseen), store(seeing)});
  return {begin, count_of(pointers)};
}

void Plan::add_pointers() {
  pointers.clear();
  rests.clear();
  for (const Slice house : houses) pointers_of(house);
  house_pointers = {0, count_of(pointers)};
  for (Cage& cage : cages) {
    cage.pointers = pointers_of(cage.cells);
    const CellSet cells = set_of((*this)[cage.cells]);
    cage.claims.begin = count_of(rests);
    for (const CellSet& house : house_sets_) {
      if ((house & cells).count() >= 2) rests.push_back(store(house - cells));
    }
    cage.claims.end = count_of(rests);
  }
}

}  // namespace tessera::sudoku::variants::search
