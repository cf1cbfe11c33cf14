#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/deduction/marks.hpp"

// A tie is one thing that a person can work out from one clue, or from the rule of 45. How hard it
// is depends on how many of its cells are still empty. Filling cells never makes a tie harder or
// weaker, so the ties up to any rating lead to the same marks in whatever order they are used.

namespace tessera::sudoku::variants::deduction {

/// Houses that share no cell: from `first` to `last`, or only those two if they are regions.
struct Area {
  int first = 0;
  int last = 0;
};

struct Tie {
  enum class Method : std::uint8_t {
    combinations,  ///< The sets of digits that fit a cage or a run.
    seating,       ///< Those that fit, and also where each of their digits can go.
    lock,          ///< A digit that the cells must hold leaves the cells that see all its places.
    sum,           ///< Every way to make a sum with few empty cells.
    innies,        ///< As `sum`, for what is left of an area beside the cages inside it.
    outies,        ///< Likewise for the cells by which the cages that cover an area stick out.
    difference,    ///< Likewise for cells inside the area less cells outside.
    narrow,        ///< What the constraint itself rules out.
  };

  Method method = Method::narrow;
  const Constraint* constraint = nullptr;  ///< Null for the rule of 45.
  RuleKind kind = RuleKind::killer_cage;
  std::uint16_t count = 0;
  std::uint16_t added = 0;  ///< Of a sum, how many cells are added. The rest are subtracted.
  int start = 0;            ///< Of its cells, in the pool.
  int total = 0;
  Area area = {};
};

struct Ties {
  std::vector<Tie> list;
  std::vector<int> pool;

  [[nodiscard]] std::span<const int> cells(const Tie& tie) const {
    return {pool.data() + tie.start, tie.count};
  }
  void add(Tie tie, std::span<const int> cells);
};

/// `houses` are the places among the model's constraints of those that hold every digit.
Ties ties_of(const Puzzle& puzzle, const Model& model, std::span<const int> houses);

/// Adds the short sums that are left of houses when cages are taken away.
void add_rule_of_45(const Model& model, std::span<const int> houses, Ties& ties);

inline constexpr int no_rating = 999;

/// A tie at the marks as they stand.
class Look {
 public:
  enum class Outcome : std::uint8_t { idle, changed, broken };

  Look(const Model& model, const Tie& tie, std::span<const int> cells, const Marks& marks);

  /// In tenths; `no_rating` while too many cells are empty.
  [[nodiscard]] int rating() const;
  [[nodiscard]] int empty_cells() const { return empty_; }

  /// Removes what the tie rules out from `marks`, which are those that were looked at. The last
  /// cell of a sum is filled.
  Outcome apply(const Peers& peers, Marks& marks);

  /// Of a cage or a run, the sets of digits that may fill its empty cells.
  [[nodiscard]] std::vector<Mask> fitting_sets() const;

  /// The digits that the empty cells must hold between them.
  [[nodiscard]] Mask needed_digits() const;

 private:
  template <class Visit>
  void each_set(Visit visit) const;
  template <class Visit>
  void each_fitting_set(Visit visit) const;

  [[nodiscard]] bool has_sets() const;
  [[nodiscard]] bool has_one_set() const;
  [[nodiscard]] int rating_of_constraint() const;
  [[nodiscard]] int rating_of_45() const;
  bool keep_sets();
  bool keep_sums();
  Outcome narrow_all(Marks& marks) const;

  const Model& model_;
  const Tie& tie_;
  std::span<const int> cells_;
  const Marks& marks_;
  int empty_ = 0;
  int empty_added_ = 0;
  int left_ = 0;     ///< Of a sum, what the empty cells make.
  Mask placed_ = 0;  ///< The digits of the filled cells.
  // Of the first empty cells.
  std::array<int, largest_size> empty_cells_;
  std::array<Mask, largest_size> digits_;
};

}  // namespace tessera::sudoku::variants::deduction
