#include <algorithm>

#include "sudoku/variants/digit_sets.hpp"
#include "sudoku/variants/search/network.hpp"

namespace tessera::sudoku::variants::search {
namespace {

/// The most cells whose digit sets all fit in a menu.
int largest_summed(int size) {
  return size <= 9 ? size : size == 10 ? 3 : 2;
}

}  // namespace

Network::Network(const Model& model)
    : model_(model), allowed_(model.cell_count(), model.all_digits()) {
  hooks_.reserve(2 * allowed_.size());
  for (int cell = 0; cell < model.cell_count(); ++cell) {
    std::vector<std::uint8_t>& peers = hooks_[add_variable(model.all_digits())].peers;
    peers.reserve(model.peers[cell].count());
    model.peers[cell].each([&](int peer) { peers.push_back(peer); });
  }
  for (const Constraint& constraint : model.constraints) {
    if (constraint.form != Form::distinct || std::ssize(constraint.cells) != model.size) continue;
    std::copy(constraint.cells.begin(), constraint.cells.end(), houses_.emplace_back().begin());
    add_rule(Cause::house, houses_.size() - 1, constraint.cells);
  }
  for (const Constraint& constraint : model.constraints) {
    switch (constraint.form) {
      case Form::allowed:
        allowed_[constraint.cells[0]] &= constraint.digits;
        break;
      case Form::distinct:
        break;
      case Form::cage:
      case Form::run:
        if (add_cage(constraint)) break;
        add_sum(constraint.cells, std::vector(constraint.cells.size(), 1), constraint.total);
        break;
      case Form::sum:
        add_sum(constraint.cells, constraint.weights, constraint.total);
        break;
      case Form::pair:
        add_pair(constraint);
        break;
      case Form::custom:
        add_rule(Cause::custom, &constraint - model.constraints.data(), constraint.cells);
        break;
    }
  }
}

void Network::add(const Equation& equation) {
  const std::vector<int> cells = (equation.plus | equation.minus).list();
  std::vector<int> weights;
  weights.reserve(cells.size());
  for (const int cell : cells) weights.push_back(equation.plus.has(cell) ? 1 : -1);
  add_sum(cells, weights, equation.total);
}

int Network::add_variable(Mask values) {
  hooks_.emplace_back();
  clauses_.grow(store_.variables() + 1);
  return store_.add_variable(values);
}

void Network::add_rule(Cause cause, std::size_t index, std::span<const int> variables) {
  const auto has_room = [&](const std::vector<Reason>& rules) {
    return rules[0].cause == cause && rules.size() < 64;
  };
  const auto word =
      static_cast<int>(std::find_if(rules_.begin(), rules_.end(), has_room) - rules_.begin());
  if (word == std::ssize(rules_)) {
    rules_.emplace_back();
    due_.push_back(0);
  }
  const std::uint64_t bit = std::uint64_t{1} << rules_[word].size();
  rules_[word].push_back({cause, 0, static_cast<int>(index)});
  due_[word] |= bit;
  for (const int variable : variables) {
    std::vector<Alarm>& alarms = hooks_[variable].alarms;
    const auto is_word = [&](const Alarm& alarm) { return alarm.word == word; };
    auto alarm = std::find_if(alarms.begin(), alarms.end(), is_word);
    if (alarm == alarms.end()) alarm = alarms.insert(alarm, {word, 0});
    alarm->rules |= bit;
  }
}

void Network::add_pair(const Constraint& pair) {
  Link there{pair.cells[0], pair.cells[1], pair.partners};
  Link back{there.to, there.from, {}};
  for (int digit = 0; digit < model_.size; ++digit) {
    if (model_.peers[there.from].has(there.to)) there.partners[digit] &= ~only(digit);
    for (const int partner : Members(there.partners[digit])) back.partners[partner] |= only(digit);
  }
  add_link(there);
  add_link(back);
}

void Network::add_link(const Link& link) {
  for (const int index : hooks_[link.from].links) {
    if (links_[index].to != link.to) continue;
    for (int digit = 0; digit < model_.size; ++digit) {
      links_[index].partners[digit] &= link.partners[digit];
    }
    return;
  }
  hooks_[link.from].links.push_back(static_cast<int>(links_.size()));
  links_.push_back(link);
}

int Network::add_group(std::span<const int> cells, const Menu& menu) {
  const int variable = add_variable(menu.values());
  groups_.emplace_back(model_, menu, cells, variable);
  std::vector<int> variables(cells.begin(), cells.end());
  variables.push_back(variable);
  add_rule(Cause::group, groups_.size() - 1, variables);
  return variable;
}

/// False if it has too many combinations for a menu.
bool Network::add_cage(const Constraint& cage) {
  const std::tuple key(cage.form, static_cast<int>(cage.cells.size()), cage.total);
  auto menu = menus_.find(key);
  if (menu == menus_.end()) {
    const std::vector<Mask> sets = combinations(cage, model_.size);
    if (sets.size() > Menu::most_sets) return false;
    impossible_ = impossible_ || sets.empty();
    if (sets.empty()) return true;
    menu = menus_.try_emplace(key, model_.size).first;
    const int count = static_cast<int>(sets.size());
    for (int at = 0; at < count; ++at) {
      menu->second.add(sets[at], at * std::min(count, Menu::most_values) / count);
    }
    menu->second.finish();
  }
  add_group(cage.cells, menu->second);
  return true;
}

const Menu& Network::menu_of_sums(int count) {
  const auto [entry, is_new] = menus_.try_emplace({Form::sum, count, 0}, model_.size);
  Menu& menu = entry->second;
  if (!is_new) return menu;
  for (int total = least_total(count); total <= most_total(count, model_.size); ++total) {
    for (const Mask set : digit_sets(model_.size, count, total)) {
      menu.add(set, total - least_total(count));
    }
  }
  menu.finish();
  return menu;
}

/// The value of the term's variable is the cells' sum less the least that it can be.
Linear::Term Network::term_of(std::span<const int> cells, int weight) {
  const int count = static_cast<int>(cells.size());
  const int highest = most_total(count, model_.size) - least_total(count);
  if (count == 1) return {cells[0], weight, highest};
  const auto [entry, is_new] = sum_variables_.try_emplace(CellSet(cells));
  if (is_new) entry->second = add_group(cells, menu_of_sums(count));
  return {entry->second, weight, highest};
}

void Network::add_sum(std::span<const int> cells, std::span<const int> weights, int total) {
  std::vector<std::vector<int>> groups = distinct_groups(model_, cells, weights);
  if (groups.size() == 1 && total % weights[0] == 0 &&
      add_cage({Form::cage, -1, {cells.begin(), cells.end()}, total / weights[0]})) {
    return;
  }
  std::vector<Linear::Term> terms;
  std::vector<int> variables;
  for (std::vector<int>& group : groups) {
    const int weight = weights[group[0]];
    if (std::ssize(group) == model_.size) {
      total -= weight * least_total(model_.size);
      continue;
    }
    for (int& at : group) at = cells[at];
    for (std::span<const int> rest = group; !rest.empty();) {
      const int count = std::min(static_cast<int>(rest.size()), largest_summed(model_.size));
      terms.push_back(term_of(rest.first(count), weight));
      variables.push_back(terms.back().variable);
      total -= weight * least_total(count);
      rest = rest.subspan(count);
    }
  }
  if (terms.empty()) {
    impossible_ = impossible_ || total != 0;
    return;
  }
  linears_.emplace_back(terms, total);
  add_rule(Cause::linear, linears_.size() - 1, variables);
}

}  // namespace tessera::sudoku::variants::search
