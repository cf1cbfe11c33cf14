#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/variants/search/store.hpp"

namespace tessera::sudoku::variants::search {

/// Values, which count from 0, times their weights add up to a total.
class Linear {
 public:
  struct Term {
    int variable;
    int weight;
    int highest;  ///< Of the values that the variable can ever have.
  };

  Linear(std::vector<Term> terms, int total);

  bool propagate(Store& store, Reason reason) const;
  void explain(const Store& store, const Question& question, Literals& answer) const;

 private:
  /// A term less its least: from 0 up, whatever the sign of its weight.
  struct Part {
    int variable;
    int weight;
    int base;

    [[nodiscard]] int of(int value) const { return base + weight * value; }
    [[nodiscard]] int least(Mask values) const;
    [[nodiscard]] int most(Mask values) const;
    [[nodiscard]] Mask at_most(int bound) const;
    [[nodiscard]] Mask at_least(int bound) const { return ~at_most(bound - 1); }
    [[nodiscard]] std::uint64_t added_to(std::uint64_t sums, Mask values) const;
    [[nodiscard]] std::uint64_t taken_from(std::uint64_t sums, Mask values) const;
  };

  bool keep_reachable(Store& store, Reason reason) const;
  void explain_bound(const Store& store, const Question& question, int sign, int excess,
                     Literals& answer) const;
  void explain_gap(const Store& store, const Question& question, const Part& asked,
                   Literals& answer) const;

  std::vector<Part> parts_;
  int total_;
  bool fits_a_word_;  ///< The sums up to the total are the bits of one.
};

}  // namespace tessera::sudoku::variants::search
