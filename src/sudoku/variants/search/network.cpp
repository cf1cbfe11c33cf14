#include "sudoku/variants/search/network.hpp"

#include <algorithm>
#include <utility>

namespace tessera::sudoku::variants::search {

bool Network::start(std::span<const Mask> candidates) {
  go_back(0);
  store_.reset();
  clauses_.reset(store_.variables());
  heard_ = 0;
  for (const int variable : changed_) hooks_[variable].unseen = 0;
  changed_.clear();
  for (std::size_t word = 0; word < due_.size(); ++word) {
    due_[word] = ~std::uint64_t{0} >> (64 - rules_[word].size());
  }
  for (int cell = 0; cell < model_.cell_count(); ++cell) {
    if (!store_.keep(cell, candidates[cell] & allowed_[cell], {})) return false;
    if (!follow_links(cell)) return false;
  }
  return !impossible_;
}

void Network::go_back(int level) {
  if (level >= store_.level()) return;
  store_.go_back(level);
  heard_ = store_.time();
  for (const int variable : changed_) hooks_[variable].unseen = 0;
  changed_.clear();
  std::fill(due_.begin(), due_.end(), 0);
}

bool Network::propagate() {
  if (!settle()) return false;
  for (std::size_t word = 0; word < due_.size();) {
    if (due_[word] == 0) {
      ++word;
      continue;
    }
    const int time = store_.time();
    for (std::uint64_t round = due_[word]; round != 0; round &= round - 1) {
      due_[word] &= ~(round & -round);
      if (!run(rules_[word][std::countr_zero(round)])) return false;
      if (heard_ < store_.time() && !settle()) return false;
    }
    if (time < store_.time()) word = 0;
  }
  return true;
}

/// The cheapest conclusions: from placed digits, then from links and clauses.
bool Network::settle() {
  for (std::size_t next = 0;; ++next) {
    while (heard_ < store_.time()) {
      const Change& change = store_.change(heard_++);
      const int variable = change.variable;
      Hooks& hooks = hooks_[variable];
      if (hooks.unseen == 0) {
        changed_.push_back(variable);
        for (const Alarm alarm : hooks.alarms) due_[alarm.word] |= alarm.rules;
      }
      hooks.unseen |= change.lost();
      const Mask digit = change.before & change.kept;
      if (several(digit)) continue;
      for (const int peer : hooks.peers) {
        if (!store_.keep(peer, ~digit, {Cause::peer, 0, variable})) return false;
      }
    }
    if (next == changed_.size()) break;
    const int variable = changed_[next];
    const Mask lost = std::exchange(hooks_[variable].unseen, 0);
    if (!follow_links(variable) || !clauses_.propagate(store_, variable, lost)) return false;
  }
  changed_.clear();
  return true;
}

bool Network::follow_links(int variable) {
  for (const int index : hooks_[variable].links) {
    const Link& link = links_[index];
    Mask partners = 0;
    for (const int digit : Members(store_[variable])) partners |= link.partners[digit];
    if (!store_.keep(link.to, partners, {Cause::link, 0, index})) return false;
  }
  return true;
}

bool Network::run(Reason rule) {
  if (rule.cause == Cause::house) return run_house(rule);
  if (rule.cause == Cause::group) return groups_[rule.index].propagate(store_, rule);
  if (rule.cause == Cause::linear) return linears_[rule.index].propagate(store_, rule);
  return run_custom(rule);
}

/// Places the digits that have one place left.
bool Network::run_house(Reason rule) {
  const std::span cells = std::span(houses_[rule.index]).first(model_.size);
  Mask once = 0;
  Mask twice = 0;
  Mask placed = 0;
  for (const int cell : cells) {
    const Mask digits = store_[cell];
    twice |= once & digits;
    once |= digits;
    placed |= several(digits) ? 0 : digits;
  }
  const Mask missing = model_.all_digits() & ~once;
  for (const int digit : Members(missing != 0 ? missing : once & ~twice & ~placed)) {
    int home = cells[0];
    for (const int cell : cells) home = has(store_[cell], digit) ? cell : home;
    rule.detail = digit;
    if (!store_.keep(home, only(digit), rule)) return false;
  }
  return true;
}

bool Network::run_custom(Reason rule) {
  const Constraint& constraint = model_.constraints[rule.index];
  const std::vector<int>& cells = constraint.cells;
  std::array<Mask, most_cells> digits;
  for (std::size_t at = 0; at < cells.size(); ++at) digits[at] = store_[cells[at]];
  if (!narrow(model_, constraint, std::span(digits).first(cells.size()))) {
    return store_.keep_of_rest(cells[0], 0, rule);
  }
  for (std::size_t at = 0; at < cells.size(); ++at)
    store_.keep_of_rest(cells[at], digits[at], rule);
  return true;
}

void Network::explain(const Question& question, Literals& answer) const {
  const int index = question.reason.index;
  switch (question.reason.cause) {
    case Cause::choice:
      assert(false);
      break;
    case Cause::peer:
      answer.push_back({index, ~question.values});
      break;
    case Cause::link: {
      const Link& link = links_[index];
      Mask partners = 0;
      for (int digit = 0; digit < model_.size; ++digit) {
        partners |= Mask{(link.partners[digit] & question.values) != 0} << digit;
      }
      answer.push_back({link.from, partners});
      break;
    }
    case Cause::clause:
      clauses_.explain(question, answer);
      break;
    case Cause::house:
      for (const int cell : std::span(houses_[index]).first(model_.size)) {
        if (cell != question.variable) answer.push_back({cell, only(question.reason.detail)});
      }
      break;
    case Cause::group:
      groups_[index].explain(store_, question, answer);
      break;
    case Cause::linear:
      linears_[index].explain(store_, question, answer);
      break;
    case Cause::custom:
      explain_custom(question, answer);
      break;
  }
}

/// Names the losses of all its cells, but of those without which the values still fail.
void Network::explain_custom(const Question& question, Literals& answer) const {
  const Constraint& constraint = model_.constraints[question.reason.index];
  const std::vector<int>& cells = constraint.cells;
  std::array<Mask, most_cells> digits;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    digits[at] =
        cells[at] == question.variable ? question.values : store_.at(cells[at], question.time);
  }
  const auto fails = [&] {
    std::array<Mask, most_cells> copy;
    std::copy_n(digits.begin(), cells.size(), copy.begin());
    return !narrow(model_, constraint, std::span(copy).first(cells.size()));
  };
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at] == question.variable || digits[at] == store_.root(cells[at])) continue;
    const Mask left = std::exchange(digits[at], store_.root(cells[at]));
    if (fails()) continue;
    digits[at] = left;
    answer.push_back({cells[at], ~left});
  }
}

}  // namespace tessera::sudoku::variants::search
