#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "pack/model/cover.hpp"
#include "pack/search/tree/pockets.hpp"

namespace tessera::pack {

/// A step that places nothing.
inline constexpr Row no_row = std::numeric_limits<Row>::max();

/// One way to begin a solution.
struct Opening {
  Row row = no_row;
  int weight = 1;              ///< Each solution that begins so stands for this many.
  std::vector<Row> more = {};  ///< Placed together with `row`.
};

/// Names a node: the number of its opening, then the row placed at each step. Paths in
/// lexicographic order are nodes in the order of the search.
using Path = std::vector<std::uint32_t>;

/// The search tree of a Cover. Below the openings, a node's children are the live rows of its item
/// with the fewest, the first such item if several tie. The tree is thus the same however it is
/// walked.
///
/// Items are the cells, condensed if the cover has been, and the kinds that can run out. A node's
/// state is a bit for each item that is still free, then 16-bit counters: the slack, and the copies
/// used of each kind with several.
class Tree {
 public:
  using Item = std::uint16_t;
  using Word = std::uint64_t;

  /// Rows of up to so many items are padded to one width, so that loops over them unroll.
  static constexpr int max_fixed_width = 7;
  static constexpr int min_fixed_width = 4;
  /// Lets one addressing mode find an item's 32 bytes, which saves a tenth of the instructions.
  static constexpr int padded_item_scale = 4;
  static constexpr int mask_words = 2;

  /// `cover` must outlive the tree.
  explicit Tree(const Cover& cover, std::vector<Opening> openings = {Opening{}});

  [[nodiscard]] const Cover& cover() const { return *whole_; }
  [[nodiscard]] const std::vector<Opening>& openings() const { return openings_; }

  /// A bit for each row whose kind has the copies for it.
  [[nodiscard]] const std::vector<Word>& usable_rows() const { return usable_rows_; }

  [[nodiscard]] int primary_items() const { return primary_items_; }  ///< These must be covered.
  [[nodiscard]] int items() const { return padding_ + 1; }
  [[nodiscard]] int item_words() const { return (items() + 63) / 64; }
  [[nodiscard]] int state_words() const { return static_cast<int>(root_.size()); }
  [[nodiscard]] const std::vector<Word>& root() const { return root_; }
  [[nodiscard]] const std::vector<std::uint32_t>& rows_with_item() const { return rows_with_item_; }

  /// The items in each row, or 0 when rows are not padded.
  [[nodiscard]] int width() const { return width_; }

  /// A function from a row to its items, which in padded rows are times `padded_item_scale`.
  template <int Width>
  [[nodiscard]] auto row_items() const {
    if constexpr (Width == 0) {
      return [items = row_items_.data(), starts = starts_.data()](std::size_t row) {
        return std::span(items + starts[row], items + starts[row + 1]);
      };
    } else {
      return [items = row_items_.data()](std::size_t row) {
        return std::span<const Item, Width>(items + row * Width, Width);
      };
    }
  }

  /// Whether rows must pass `allows` besides having their items free.
  [[nodiscard]] bool has_counters() const { return counters_ > 0; }
  [[nodiscard]] bool allows(const Word* state, Row row) const;

  /// Whether `row` is live in this state, as the Expander finds for many rows at once.
  [[nodiscard]] bool fits(const Word* state, Row row) const;

  void place(const Word* before, Row row, Word* after) const;
  void open(const Opening& opening, Word* state) const;

  /// The bits that each row clears, where states are two words with no counters; otherwise empty.
  [[nodiscard]] const std::vector<Word>& masks() const { return masks_; }

  /// Where there are masks and these apply, a node with a pocket is left out of the tree.
  [[nodiscard]] const Pockets& pockets() const { return pockets_; }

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
  void take_row(Row row, Word* state) const;
  [[nodiscard]] Item item_of_cell(CellIndex cell) const;
  [[nodiscard]] int counter(const Word* state, int number) const;
  void add_to_counter(Word* state, int number, int amount) const;
  [[nodiscard]] int copies_used(const Word* state, int kind) const;
  [[nodiscard]] int slack_spent(const Word* state, Row row) const;

  const Cover* whole_;
  std::shared_ptr<const Cover> condensed_;  ///< With the whole cover's supplies.
  const Cover* cover_;                      ///< The one that items come from.
  std::vector<Opening> openings_;
  Pockets pockets_;
  std::vector<KindPlaces> kinds_;
  int primary_items_ = 0;
  int padding_ = 0;  ///< An item that is always free.
  int counters_ = 0;
  int width_ = 0;
  std::vector<Word> root_;
  std::vector<Word> usable_rows_;
  std::vector<std::uint32_t> starts_;
  std::vector<Item> row_items_;
  std::vector<std::uint32_t> rows_with_item_;
  std::vector<Word> masks_;
};

}  // namespace tessera::pack
