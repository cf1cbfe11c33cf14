#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "pack/cover.hpp"

namespace tessera::pack {

/// A step that places nothing.
inline constexpr Row no_row = std::numeric_limits<Row>::max();

/// One way to begin a solution.
struct Opening {
  Row row = no_row;
  int weight = 1;                ///< Each solution that begins so stands for this many.
  std::vector<Row> barred = {};  ///< Rows that no later opening may use.
};

/// Names a node: the number of its opening, then the row placed at each step. Paths in
/// lexicographic order are nodes in the order of the search.
using Path = std::vector<std::uint32_t>;

/// The search tree of a Cover. Below the openings, a node's children are the live rows of its item
/// with the fewest, the first such item if several tie. The tree is thus the same however it is
/// walked.
///
/// Items are the cells and the kinds that can run out. A node's state is a bit for each item that
/// is still free, then 16-bit counters: the slack, and the copies used of each kind with several.
class Tree {
 public:
  using Item = std::uint16_t;
  using Word = std::uint64_t;

  /// Rows of up to so many items are padded to one width, so that loops over them unroll.
  static constexpr int max_fixed_width = 7;
  static constexpr int min_fixed_width = 4;

  /// `cover` must outlive the tree.
  explicit Tree(const Cover& cover, std::vector<Opening> openings = {Opening{}});

  [[nodiscard]] const Cover& cover() const { return *cover_; }
  [[nodiscard]] const std::vector<Opening>& openings() const { return openings_; }

  /// The rows whose kind has any copies, ascending.
  [[nodiscard]] const std::vector<Row>& usable_rows() const { return usable_rows_; }

  [[nodiscard]] int primary_items() const { return primary_items_; }  ///< These must be covered.
  [[nodiscard]] int items() const { return padding_ + 1; }
  [[nodiscard]] int item_words() const { return (items() + 63) / 64; }
  [[nodiscard]] int state_words() const { return static_cast<int>(root_.size()); }
  [[nodiscard]] const std::vector<Word>& root() const { return root_; }
  [[nodiscard]] const std::vector<std::uint32_t>& rows_with_item() const { return rows_with_item_; }
  [[nodiscard]] int max_depth() const { return max_depth_; }

  /// The items in each row, or 0 when rows are not padded.
  [[nodiscard]] int width() const { return width_; }

  template <int Width>
  [[nodiscard]] auto items_of(Row row) const {
    if constexpr (Width == 0) {
      return std::span(row_items_.data() + starts_[row], starts_[row + 1] - starts_[row]);
    } else {
      return std::span<const Item, Width>(row_items_.data() + std::size_t{row} * Width, Width);
    }
  }

  /// The last opening under which each row may be used.
  [[nodiscard]] const std::vector<std::uint16_t>& last_opening() const { return last_opening_; }

  /// Whether rows must pass `allows` besides having their items free.
  [[nodiscard]] bool has_counters() const { return state_words() > item_words(); }
  [[nodiscard]] bool allows(const Word* state, Row row) const;

  void place(const Word* before, Row row, Word* after) const {
    if (masks_.empty() || row == no_row) return place_in_general(before, row, after);
    for (int word = 0; word < state_words(); ++word) {
      after[word] = before[word] & ~masks_[row * root_.size() + word];
    }
  }

  /// The rows on a path.
  [[nodiscard]] std::vector<Row> rows_of(const Path& path) const;

 private:
  static constexpr int none = -1;

  struct KindPlaces {
    int item = none;
    int counter = none;
  };

  void number_items();
  void make_root();
  void list_row_items();
  void make_masks();
  [[nodiscard]] Item item_of_cell(CellIndex cell) const;
  [[nodiscard]] int counter(const Word* state, int number) const;
  void add_to_counter(Word* state, int number, int amount) const;
  [[nodiscard]] int copies_used(const Word* state, int kind) const;
  [[nodiscard]] int slack_spent(const Word* state, Row row) const;
  void place_in_general(const Word* before, Row row, Word* after) const;

  const Cover* cover_;
  std::vector<Opening> openings_;
  std::vector<KindPlaces> kinds_;
  int primary_items_ = 0;
  int padding_ = 0;  ///< An item that is always free.
  int counters_ = 0;
  int width_ = 0;
  int max_depth_ = 0;
  std::vector<Word> root_;
  std::vector<Row> usable_rows_;
  std::vector<std::uint32_t> starts_;
  std::vector<Item> row_items_;
  std::vector<std::uint32_t> rows_with_item_;
  std::vector<std::uint16_t> last_opening_;
  std::vector<Word> masks_;  ///< Each row's items as bits; only for short states with no counters.
};

}  // namespace tessera::pack
