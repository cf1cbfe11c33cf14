#pragma once

#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

#include "sudoku/variants/model.hpp"

namespace tessera::sudoku::variants {

/// Takes down a rule's constraints. Digits count from 1 here, as they do in the rules.
class Poster {
 public:
  Poster(const Puzzle& puzzle, Model& model) : puzzle_(puzzle), model_(model) {}

  void start_rule(int rule) { rule_ = rule; }

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] int size() const { return puzzle_.size; }
  [[nodiscard]] int number(Cell cell) const { return cell.row * size() + cell.column; }
  [[nodiscard]] std::vector<int> numbers(std::span<const Cell> cells) const;

  /// Each two cells that one of the `steps` leads between.
  [[nodiscard]] std::vector<std::pair<int, int>> pairs_apart(
      std::initializer_list<Cell> steps) const;

  /// Each two cells that share a side on which no rule of these kinds stands.
  [[nodiscard]] std::vector<std::pair<int, int>> neighbours_without(
      std::initializer_list<RuleKind> kinds) const;

  template <typename Fits>
  void allow(int cell, Fits fits) {
    Mask digits = 0;
    for (int digit = 1; digit <= size(); ++digit) digits |= fits(digit) ? digit_of_clue(digit) : 0;
    add(Form::allowed, {cell}).digits = digits;
  }

  template <typename Fit>
  void pair(int a, int b, Fit fit) {
    if (a == b) return allow(a, [&](int digit) { return fit(digit, digit); });
    auto& partners = add(Form::pair, {a, b}).partners;
    for (int x = 1; x <= size(); ++x) {
      for (int y = 1; y <= size(); ++y) partners[x - 1] |= fit(x, y) ? digit_of_clue(y) : 0;
    }
  }

  void distinct(std::vector<int> cells) { add(Form::distinct, std::move(cells)); }
  void cage(std::vector<int> cells, int total) { add(Form::cage, std::move(cells)).total = total; }
  void run(std::vector<int> cells) { add(Form::run, std::move(cells)); }

  /// A cell may be listed more than once.
  void sum(std::span<const int> cells, std::span<const int> weights, int total);
  void equal_sums(std::span<const int> left, std::span<const int> right);

  void custom(std::vector<int> cells, Constraint::Narrow narrow, int total = 0,
              std::vector<int> weights = {});

 private:
  Constraint& add(Form form, std::vector<int> cells);

  const Puzzle& puzzle_;
  Model& model_;
  int rule_ = -1;
};

}  // namespace tessera::sudoku::variants
