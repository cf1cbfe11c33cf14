#include "sudoku/setting/cages.hpp"

#include <utility>

#include "sudoku/generator/orbits.hpp"

namespace tessera::sudoku::variants::setting {
namespace {

constexpr int largest_cage = 5;

}  // namespace

CageCutter::CageCutter(int size, const Digits& solution, Symmetry symmetry, Random& random)
    : size_(size),
      solution_(solution),
      motions_(generator::motions_of(size, symmetry)),
      random_(random) {}

void CageCutter::dissolve(Cages& cages, int cell) const {
  for (const std::vector<int>& motion : motions_) {
    const int cage = cages.of_cell[motion[cell]];
    for (int member = 0; member < size_ * size_; ++member) {
      if (cages.of_cell[member] != cage) continue;
      cages.of_cell[member] = static_cast<std::uint8_t>(member);
      cages.digits[member] = digit_of_clue(solution_[member]);
    }
  }
}

bool CageCutter::join(Cages& cages, int cell, int other, int largest) const {
  const auto may_join = [&](const Cages& in, int one, int two) {
    const Mask a = in.digits[in.of_cell[one]];
    const Mask b = in.digits[in.of_cell[two]];
    return (a & b) == 0 && size_of(a | b) <= largest;
  };
  if (!may_join(cages, cell, other)) return false;
  Cages joined = cages;
  for (const std::vector<int>& motion : motions_) {
    const std::uint8_t kept = joined.of_cell[motion[cell]];
    const std::uint8_t gone = joined.of_cell[motion[other]];
    if (kept == gone) continue;
    if (!may_join(joined, kept, gone)) return false;
    joined.digits[kept] |= joined.digits[gone];
    for (std::uint8_t& cage : joined.of_cell) cage = cage == gone ? kept : cage;
  }
  cages = joined;
  return true;
}

std::optional<int> CageCutter::lone_cell(const Cages& cages) const {
  for (int cell = 0; cell < size_ * size_; ++cell) {
    if (!several(cages.digits[cages.of_cell[cell]])) return cell;
  }
  return std::nullopt;
}

/// Joins the lone cells to each other and to their neighbours. False if one is left.
bool CageCutter::grow(Cages& cages, int coarseness) const {
  std::vector<std::pair<int, int>> edges;
  for (int cell = 0; cell < size_ * size_; ++cell) {
    if (several(cages.digits[cages.of_cell[cell]])) continue;
    for (const Cell step : sides) {
      if (const std::optional<int> other = step_from(cell, step, size_))
        edges.emplace_back(cell, *other);
    }
  }
  random_.shuffle(edges);
  // A cage of all the digits would say next to nothing.
  const int largest = std::min(largest_cage, std::max(size_ - 1, 4));
  // A quarter turn leaves the middle cell one cage, the cross, whose cells would soon be taken.
  const int middle = size_ * size_ / 2;
  if (size_ % 2 == 1 && motions_.size() >= 4 && size_at(cages, middle) == 1) {
    join(cages, middle, middle + 1, largest_cage);
  }
  for (int most = 3; most <= largest; ++most) {
    for (const auto& [cell, other] : edges) {
      if (size_at(cages, cell) == 1) join(cages, cell, other, most);
    }
  }
  for (const auto& [cell, other] : edges) {
    if (random_.below(400) < coarseness) join(cages, cell, other, std::min(largest, size_ - 1));
  }
  return !lone_cell(cages);
}

std::optional<CageCutter::Cages> CageCutter::cut(int coarseness) const {
  Cages cages{};
  for (int cell = 0; cell < size_ * size_; ++cell) {
    cages.of_cell[cell] = static_cast<std::uint8_t>(cell);
    cages.digits[cell] = digit_of_clue(solution_[cell]);
  }
  for (int tries = 0; tries < size_ * size_; ++tries) {
    if (grow(cages, coarseness)) return cages;
    const int lone = lone_cell(cages).value_or(0);
    for (const Cell step : sides) dissolve(cages, step_from(lone, step, size_).value_or(lone));
  }
  return std::nullopt;
}

std::optional<CageCutter::Cages> CageCutter::recut(Cages cages, int cell, int coarseness) const {
  int beside = cell;
  // A random walk leaves the cage by any of its sides.
  while (cages.of_cell[beside] == cages.of_cell[cell]) {
    beside = step_from(beside, sides[random_.below(4)], size_).value_or(beside);
  }
  dissolve(cages, cell);
  dissolve(cages, beside);
  return grow(cages, coarseness) ? std::optional(cages) : std::nullopt;
}

void CageCutter::add_rules(const Cages& cages, Puzzle& puzzle) const {
  std::array<std::size_t, most_cells> rule_of{};
  CellSet begun;
  for (int cell = 0; cell < size_ * size_; ++cell) {
    const int cage = cages.of_cell[cell];
    if (!begun.has(cage)) {
      begun.add(cage);
      rule_of[cage] = puzzle.rules.size();
      puzzle.rules.emplace_back(Rule{RuleKind::killer_cage}).cells.reserve(largest_cage);
    }
    Rule& rule = puzzle.rules[rule_of[cage]];
    rule.cells.push_back(cell_at(cell, size_));
    rule.value += solution_[cell];
  }
}

}  // namespace tessera::sudoku::variants::setting
