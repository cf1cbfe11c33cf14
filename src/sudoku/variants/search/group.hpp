#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/variants/model.hpp"
#include "sudoku/variants/search/store.hpp"

namespace tessera::sudoku::variants::search {

/// Some of a menu's digit sets, a bit for each.
struct Picks {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  [[nodiscard]] bool any() const { return (low | high) != 0; }
  friend Picks operator|(Picks a, Picks b) { return {a.low | b.low, a.high | b.high}; }
  friend Picks operator&(Picks a, Picks b) { return {a.low & b.low, a.high & b.high}; }
  friend Picks operator^(Picks a, Picks b) { return {a.low ^ b.low, a.high ^ b.high}; }
  friend Picks operator-(Picks a, Picks b) { return {a.low & ~b.low, a.high & ~b.high}; }
};

/// The digit sets that a group may hold, each under one value of the group's variable.
class Menu {
 public:
  static constexpr int most_sets = 128;
  static constexpr int most_values = 32;

  explicit Menu(int size) : size_(size) {}

  /// Sets come in the order of their values, and `finish` after them.
  void add(Mask set, int value);
  void finish();

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Mask values() const { return values_; }
  [[nodiscard]] Picks all() const { return below_[most_values]; }
  [[nodiscard]] Picks with(int digit) const { return with_[digit]; }
  [[nodiscard]] Picks of_value(int value) const { return below_[value + 1] ^ below_[value]; }
  [[nodiscard]] Picks of_values(Mask values) const;

  /// Those with any of the digits.
  [[nodiscard]] Picks meeting(Mask digits) const {
    const Picks picks = meeting_[0][digits & 31] | meeting_[1][digits >> 5 & 31];
    return size_ <= 10 ? picks : picks | meeting_[2][digits >> 10 & 31] | meeting_[3][digits >> 15];
  }

  /// Those of `among` that stand in any of the picks.
  [[nodiscard]] Mask digits_in(Picks picks, Mask among) const;
  [[nodiscard]] Mask values_in(Picks picks, Mask among) const;

 private:
  int size_;
  int sets_ = 0;
  Mask values_ = 0;
  std::array<Picks, 20> with_{};
  std::array<Picks, most_values + 1> below_{};
  std::array<std::array<Picks, 32>, 4> meeting_{};
};

/// Cells with different digits that make up one set of a menu. With a value for each set it is a
/// cage or a renban line; with a value for each total, its variable is the cells' sum.
class Group {
 public:
  Group(const Model& model, const Menu& menu, std::span<const int> cells, int variable);

  bool propagate(Store& store, Reason reason) const;
  void explain(const Store& store, const Question& question, Literals& answer) const;

 private:
  class Argument;

  bool point(Store& store, Mask required, Reason reason) const;

  const Menu* menu_;
  const CellSet* peers_;
  int variable_;
  int count_;
  std::array<std::uint8_t, largest_size> cells_{};
};

}  // namespace tessera::sudoku::variants::search
