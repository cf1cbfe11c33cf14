#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/mask.hpp"
#include "tessera/sudoku_variants.hpp"

// A puzzle's rules as constraints of a few forms, which the solver, the clashes and the steps of an
// explanation share. Cells are numbered in reading order. Bit d of a mask is the digit d + 1.

namespace tessera::sudoku::variants {

inline constexpr int largest_size = 16;
inline constexpr int most_cells = largest_size * largest_size;

enum class Form : std::uint8_t {
  allowed,   ///< The one cell holds one of `digits`.
  distinct,  ///< No repeats. With as many cells as there are digits, it is a house.
  cage,      ///< No repeats, and the digits add up to `total`.
  run,       ///< No repeats, and the digits are consecutive in some order.
  sum,       ///< The digits times their `weights` add up to `total`. No cell is listed twice.
  pair,      ///< If the first cell holds d, the second holds one of `partners[d]`.
  custom,    ///< Whatever `narrow` says.
};

struct Constraint {
  /// Takes out of `digits`, which are those of the constraint's cells in order, some that cannot
  /// be. False if it cannot hold, which it must notice once every cell has one digit.
  using Narrow = bool (*)(const Constraint&, int size, std::span<Mask> digits);

  Form form = Form::distinct;
  int rule = -1;  ///< Its index in the puzzle's rules; -1 for a row, a column or a region.
  std::vector<int> cells = {};
  int total = 0;
  std::vector<int> weights = {};
  Mask digits = 0;
  std::array<std::uint16_t, largest_size> partners = {};
  Narrow narrow = nullptr;
};

/// A set of cells by their numbers.
class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(std::span<const int> cells) {
    for (const int cell : cells) add(cell);
  }

  [[nodiscard]] bool has(int cell) const { return (words_[cell >> 6] >> (cell & 63) & 1) != 0; }
  [[nodiscard]] bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  [[nodiscard]] int count() const {
    int members = 0;
    for (const std::uint64_t word : words_) {
      if (word != 0) members += size_of(Mask(word)) + size_of(Mask(word >> 32));
    }
    return members;
  }
  template <typename Visit>
  void each(Visit visit) const {
    for (int at = 0; at < 4; ++at) {
      for (std::uint64_t word = words_[at]; word != 0; word &= word - 1) {
        visit(64 * at + std::countr_zero(word));
      }
    }
  }
  [[nodiscard]] std::vector<int> list() const {
    std::vector<int> cells;
    cells.reserve(count());
    each([&](int cell) { cells.push_back(cell); });
    return cells;
  }

  void add(int cell) { words_[cell >> 6] |= std::uint64_t{1} << (cell & 63); }
  void remove(int cell) { words_[cell >> 6] &= ~(std::uint64_t{1} << (cell & 63)); }

  friend CellSet operator|(CellSet a, const CellSet& b) {
    for (int at = 0; at < 4; ++at) a.words_[at] |= b.words_[at];
    return a;
  }
  friend CellSet operator&(CellSet a, const CellSet& b) {
    for (int at = 0; at < 4; ++at) a.words_[at] &= b.words_[at];
    return a;
  }
  friend CellSet operator-(CellSet a, const CellSet& b) {
    for (int at = 0; at < 4; ++at) a.words_[at] &= ~b.words_[at];
    return a;
  }
  friend bool operator==(const CellSet&, const CellSet&) = default;
  friend bool operator<(const CellSet& a, const CellSet& b) { return a.words_ < b.words_; }

 private:
  std::array<std::uint64_t, 4> words_{};
};

struct Model {
  int size = 0;
  /// The rows, the columns, the regions that have cells, then each rule's constraints in order.
  std::vector<Constraint> constraints;
  /// For each cell, the others that a distinct group, a cage or a run keeps from its digit.
  std::vector<CellSet> peers;

  [[nodiscard]] int cell_count() const { return size * size; }
  [[nodiscard]] Mask all_digits() const { return only(size) - 1; }
  /// Whether no two of the cells can hold the same digit.
  [[nodiscard]] bool all_differ(std::span<const int> cells) const;
  [[nodiscard]] std::span<const Constraint> constraints_of(int rule) const;
};

constexpr bool is_on_grid(Cell cell, int size) {
  return cell.row >= 0 && cell.row < size && cell.column >= 0 && cell.column < size;
}

/// Throws InputError unless the digits fit a grid of this size.
void validate_digits(int size, const Digits& digits);

/// The shape of a valid puzzle's regions, if they are boxes. Rows and columns count as boxes.
std::optional<Box> box_of(const Puzzle& puzzle);

/// The puzzle must be valid. Its clues play no part.
Model model_of(const Puzzle& puzzle);

/// Each cell's clue as a set, or all digits for a blank.
std::vector<Mask> candidates_of(int size, const Digits& cells);

/// Takes out of `candidates`, which are the whole grid's, digits that this one constraint rules
/// out. False if it cannot hold, and `candidates` are then of no use. A distinct group only strikes
/// out its placed digits; a cage or a run keeps the digits of the combinations that can be placed.
bool prune(const Model& model, const Constraint& constraint, std::span<Mask> candidates);

/// As `prune`, on the candidates of the constraint's cells alone, in order.
bool narrow(const Model& model, const Constraint& constraint, std::span<Mask> digits);

/// The places in `cells`, parted into few groups whose cells have one weight and different digits.
std::vector<std::vector<int>> distinct_groups(const Model& model, std::span<const int> cells,
                                              std::span<const int> weights);

/// As `prune`, with all the constraints of one rule until they change nothing more.
bool prune_rule(const Model& model, int rule, std::span<Mask> candidates);

/// The sets of digits that a cage or a run could hold on an empty grid.
std::vector<Mask> combinations(const Constraint& constraint, int size);

/// Those of them that can be placed among the candidates.
std::vector<Mask> combinations(const Constraint& constraint, int size,
                               std::span<const Mask> candidates);

}  // namespace tessera::sudoku::variants
