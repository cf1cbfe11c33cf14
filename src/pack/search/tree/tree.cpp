#include "pack/search/tree/tree.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace tessera::pack {
namespace {

constexpr int slack_counter = 0;
constexpr int counters_per_word = 4;

constexpr Tree::Word bit(int item) {
  return Tree::Word{1} << (item % 64);
}

/// The supplies may have been pooled since the cover was condensed.
std::shared_ptr<const Cover> condensed_with_supplies(const Cover& cover) {
  if (!cover.condensed ||
      std::equal(cover.kinds.begin(), cover.kinds.end(), cover.condensed->kinds.begin())) {
    return cover.condensed;
  }
  auto copy = std::make_shared<Cover>(*cover.condensed);
  std::copy(cover.kinds.begin(), cover.kinds.end(), copy->kinds.begin());
  return copy;
}

}  // namespace

Tree::Tree(const Cover& cover, std::vector<Opening> openings)
    : whole_(&cover),
      condensed_(condensed_with_supplies(cover)),
      cover_(condensed_ ? condensed_.get() : &cover),
      openings_(std::move(openings)),
      pockets_(*cover_),
      kinds_(cover_->kinds.size()) {
  number_items();
  make_root();
  list_row_items();
  make_masks();
}

void Tree::number_items() {
  const std::vector<Supply>& supplies = cover_->kinds;
  int next = cover_->required_cells;
  for (std::size_t kind = 0; kind < supplies.size(); ++kind) {
    if (supplies[kind].min == 1 && supplies[kind].max == 1) kinds_[kind].item = next++;
  }
  primary_items_ = next;
  next += cover_->cells - cover_->required_cells;

  int counters = slack_counter + 1;
  bool any_required = false;
  for (int kind = 0; kind < std::ssize(supplies); ++kind) {
    const Supply& supply = supplies[kind];
    any_required |= supply.min > 0;
    if (supply.max == 0 || kinds_[kind].item != none) continue;
    if (cover_->can_run_out(kind)) kinds_[kind].item = next++;
    if (supply.max > 1 && (supply.min > 0 || cover_->can_run_out(kind))) {
      kinds_[kind].counter = counters++;
    }
  }
  padding_ = next;
  const bool can_overspend = any_required && cover_->slack() > 0;
  counters_ = counters > slack_counter + 1 || can_overspend ? counters : 0;
}

void Tree::make_root() {
  const int counter_words = (counters_ + counters_per_word - 1) / counters_per_word;
  root_.assign(std::max(mask_words, item_words() + counter_words), 0);
  for (int item = 0; item < items(); ++item) root_[item / 64] |= bit(item);
  if (condensed_) root_[(cover_->cells - 1) / 64] ^= bit(cover_->cells - 1);
  if (has_counters()) add_to_counter(root_.data(), slack_counter, cover_->slack());
}

void Tree::list_row_items() {
  const auto kind_item = [this](Row row) { return kinds_[cover_->kind_of(row)].item; };
  std::size_t widest = min_fixed_width;
  std::size_t entries = 0;
  for (Row row = 0; row < cover_->rows(); ++row) {
    const std::size_t length = cover_->cells_of(row).size() + (kind_item(row) != none ? 1 : 0);
    widest = std::max(widest, length);
    entries += length;
  }
  const bool scales = items() * padded_item_scale <= std::numeric_limits<Item>::max();
  width_ = widest <= max_fixed_width && scales ? static_cast<int>(widest) : 0;
  usable_rows_.resize(cover_->rows() / 64 + 1);
  row_items_.reserve(width_ == 0 ? entries : widest * cover_->rows());
  if (width_ == 0) starts_.push_back(0);
  for (Row row = 0; row < cover_->rows(); ++row) {
    if (cover_->copies_of(row) <= cover_->kinds[cover_->kind_of(row)].max) {
      usable_rows_[row / 64] |= bit(row);
    }
    for (const CellIndex cell : cover_->cells_of(row)) row_items_.push_back(item_of_cell(cell));
    if (kind_item(row) != none) row_items_.push_back(kind_item(row));
    if (width_ == 0) {
      starts_.push_back(row_items_.size());
    } else {
      row_items_.resize(widest * (row + 1), padding_);
    }
  }
  rows_with_item_.assign(items(), 0);
  for (const Item item : row_items_) ++rows_with_item_[item];
  if (width_ == 0) return;
  for (Item& item : row_items_) item *= padded_item_scale;
}

void Tree::make_masks() {
  if (has_counters() || state_words() > mask_words) return;
  masks_.assign(cover_->rows() * root_.size(), 0);
  for (Row row = 0; row < cover_->rows(); ++row) {
    Word* mask = &masks_[row * root_.size()];
    place(root_.data(), row, mask);
    for (int word = 0; word < state_words(); ++word) mask[word] ^= root_[word];
  }
}

Tree::Item Tree::item_of_cell(CellIndex cell) const {
  return cell < cover_->required_cells ? cell : cell + primary_items_ - cover_->required_cells;
}

int Tree::counter(const Word* state, int number) const {
  const Word word = state[item_words() + number / counters_per_word];
  return static_cast<std::uint16_t>(word >> (number % counters_per_word * 16));
}

void Tree::add_to_counter(Word* state, int number, int amount) const {
  assert(counter(state, number) + amount >= 0 && counter(state, number) + amount <= 0xffff);
  state[item_words() + number / counters_per_word] += static_cast<Word>(amount)
                                                      << (number % counters_per_word * 16);
}

int Tree::copies_used(const Word* state, int kind) const {
  return kinds_[kind].counter == none ? 0 : counter(state, kinds_[kind].counter);
}

// Copies past a kind's least number spend slack. Once the cells are all covered, the slack is
// overspent exactly if some kind has too few copies.
int Tree::slack_spent(const Word* state, Row row) const {
  const int kind = cover_->kind_of(row);
  const Supply& supply = cover_->kinds[kind];
  const int owed = std::max(0, supply.min - copies_used(state, kind));
  return std::max(0, cover_->copies_of(row) - owed) * supply.size;
}

bool Tree::allows(const Word* state, Row row) const {
  if (row == no_row) return true;
  const int kind = cover_->kind_of(row);
  return copies_used(state, kind) + cover_->copies_of(row) <= cover_->kinds[kind].max &&
         slack_spent(state, row) <= counter(state, slack_counter);
}

bool Tree::fits(const Word* state, Row row) const {
  const auto is_free = [state](int item) { return (state[item / 64] & bit(item)) != 0; };
  const std::span<const CellIndex> cells = cover_->cells_of(row);
  const int kind_item = kinds_[cover_->kind_of(row)].item;
  return (usable_rows_[row / 64] & bit(row)) != 0 && (kind_item == none || is_free(kind_item)) &&
         std::all_of(cells.begin(), cells.end(),
                     [&](CellIndex cell) { return is_free(item_of_cell(cell)); }) &&
         (!has_counters() || allows(state, row));
}

void Tree::place(const Word* before, Row row, Word* after) const {
  std::copy_n(before, root_.size(), after);
  if (row != no_row) take_row(row, after);
}

void Tree::open(const Opening& opening, Word* state) const {
  place(root_.data(), opening.row, state);
  for (const Row row : opening.more) take_row(row, state);
}

void Tree::take_row(Row row, Word* state) const {
  // An opening may have a dead row. That leaves a cell to cover that no row can.
  if (condensed_ && cover_->kind_of(row) == std::ssize(whole_->kinds)) {
    state[(cover_->cells - 1) / 64] |= bit(cover_->cells - 1);
    return;
  }
  const auto take = [state](int item) {
    assert((state[item / 64] & bit(item)) != 0);
    state[item / 64] &= ~bit(item);
  };
  for (const CellIndex cell : cover_->cells_of(row)) take(item_of_cell(cell));

  const int kind = cover_->kind_of(row);
  const KindPlaces& places = kinds_[kind];
  if (has_counters()) add_to_counter(state, slack_counter, -slack_spent(state, row));
  if (places.counter != none) add_to_counter(state, places.counter, cover_->copies_of(row));
  const bool used_up =
      places.counter == none || copies_used(state, kind) == cover_->kinds[kind].max;
  if (places.item != none && used_up) take(places.item);
}

std::vector<Row> Tree::rows_of(const Path& path) const {
  const Opening& opening = openings_[path.front()];
  std::vector<Row> rows = path;
  rows.front() = opening.row;
  rows.insert(rows.begin() + 1, opening.more.begin(), opening.more.end());
  std::erase(rows, no_row);
  return rows;
}

}  // namespace tessera::pack
