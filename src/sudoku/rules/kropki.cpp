#include <algorithm>
#include <cstdlib>

#include "sudoku/rules/types.hpp"
#include "sudoku/variants/poster.hpp"

namespace tessera::sudoku::variants {
namespace {

void post_difference(const Rule& rule, Poster& poster) {
  poster.pair(poster.number(rule.cells[0]), poster.number(rule.cells[1]),
              [&](int x, int y) { return std::abs(x - y) == rule.value; });
}

void post_ratio(const Rule& rule, Poster& poster) {
  poster.pair(poster.number(rule.cells[0]), poster.number(rule.cells[1]),
              [&](int x, int y) { return x == y * rule.value || y == x * rule.value; });
}

void post_nonconsecutive(const Rule&, Poster& poster) {
  for (const auto& [a, b] : poster.neighbours_without({RuleKind::difference, RuleKind::ratio})) {
    poster.pair(a, b, [](int x, int y) { return std::abs(x - y) != 1; });
  }
}

/// The ratios of the black dots, or else 2.
std::vector<int> barred_ratios(const Puzzle& puzzle) {
  std::vector<int> ratios;
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind == RuleKind::ratio) ratios.push_back(rule.value);
  }
  std::sort(ratios.begin(), ratios.end());
  ratios.erase(std::unique(ratios.begin(), ratios.end()), ratios.end());
  return ratios.empty() ? std::vector{2} : ratios;
}

void post_negative_ratio(const Rule&, Poster& poster) {
  const std::vector<int> ratios = barred_ratios(poster.puzzle());
  const auto in_no_ratio = [&](int x, int y) {
    return std::none_of(ratios.begin(), ratios.end(),
                        [&](int ratio) { return x == y * ratio || y == x * ratio; });
  };
  for (const auto& [a, b] : poster.neighbours_without({RuleKind::difference, RuleKind::ratio})) {
    poster.pair(a, b, in_no_ratio);
  }
}

std::string difference_words(const Puzzle&, const Rule& rule) {
  return rule.value == 1 ? "Digits joined by a white dot differ by 1."
                         : "Digits joined by a white dot with a number differ by that number.";
}

std::string difference_demand(const Puzzle&, const Rule& rule) {
  return "joins digits that differ by " + std::to_string(rule.value);
}

std::string ratio_words(const Puzzle&, const Rule& rule) {
  return rule.value == 2 ? "Of two digits joined by a black dot, one is twice the other."
                         : "Of two digits joined by a black dot with a number, one is that many "
                           "times the other.";
}

std::string times(const std::vector<int>& ratios) {
  return ratios == std::vector{2} ? "twice" : listed_digits(ratios, "or") + " times";
}

std::string ratio_demand(const Puzzle&, const Rule& rule) {
  return "joins a digit to " + times({rule.value}) + " that digit";
}

std::string undotted_cells(const Puzzle& puzzle) {
  return has_dots(puzzle) ? "cells that share a side with no dot" : "cells that share a side";
}

std::string nonconsecutive_words(const Puzzle& puzzle, const Rule&) {
  return "Digits in " + undotted_cells(puzzle) + " do not differ by 1.";
}

std::string nonconsecutive_demand(const Puzzle& puzzle, const Rule&) {
  return "keeps consecutive digits out of " + undotted_cells(puzzle);
}

std::string negative_ratio_words(const Puzzle& puzzle, const Rule&) {
  return "In " + undotted_cells(puzzle) + ", neither digit is " + times(barred_ratios(puzzle)) +
         " the other.";
}

std::string negative_ratio_demand(const Puzzle& puzzle, const Rule&) {
  return "keeps a digit and " + times(barred_ratios(puzzle)) + " that digit out of " +
         undotted_cells(puzzle);
}

}  // namespace

bool has_dots(const Puzzle& puzzle) {
  return std::any_of(puzzle.rules.begin(), puzzle.rules.end(), [](const Rule& rule) {
    return rule.kind == RuleKind::difference || rule.kind == RuleKind::ratio;
  });
}

const RuleType difference_type = {
    .noun = "white dot",
    .heading = "Kropki",
    .layout = Layout::two_cells,
    .post = post_difference,
    .words = difference_words,
    .demand = difference_demand,
    .fault = zero_fault,
};

const RuleType ratio_type = {
    .noun = "black dot",
    .heading = "Kropki",
    .layout = Layout::two_cells,
    .post = post_ratio,
    .words = ratio_words,
    .demand = ratio_demand,
    .fault = zero_fault,
};

const RuleType nonconsecutive_type = {
    .noun = "non-consecutive rule",
    .heading = "Non-consecutive",
    .layout = Layout::grid,
    .post = post_nonconsecutive,
    .words = nonconsecutive_words,
    .demand = nonconsecutive_demand,
};

const RuleType negative_ratio_type = {
    .noun = "rule of missing black dots",
    .heading = "Kropki",
    .layout = Layout::grid,
    .post = post_negative_ratio,
    .words = negative_ratio_words,
    .demand = negative_ratio_demand,
};

}  // namespace tessera::sudoku::variants
