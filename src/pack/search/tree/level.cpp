#include "pack/search/tree/level.hpp"

#include <algorithm>
#include <cassert>

namespace tessera::pack {

void Level::become_root(const Tree& tree) {
  children.resize(tree.openings().size());
  for (Row opening = 0; opening < children.size(); ++opening) children[opening] = {0, opening};
}

void Level::descend(const Level& above, std::span<const Step> steps, Expander& expander,
                    bool keep_rows, std::size_t max_batch) {
  assert(!steps.empty());
  const Tree& tree = expander.tree();
  steps_ = steps;
  states_.resize(steps.size() * tree.state_words());
  weights_.resize(steps.size());
  if (above.steps_.empty()) {
    open(tree);
  } else {
    place_rows(tree, above);
  }

  // Batches of equal size have fewer live rows in all than full ones and a remnant.
  const std::size_t batches = (steps.size() + max_batch - 1) / max_batch;
  batch_size_ = (steps.size() + batches - 1) / batches;
  const std::size_t words = tree.usable_rows().size();
  live_rows_.resize((keep_rows ? batches : 1) * words);
  children.clear();
  solved_ = 0;
  for (std::size_t first = 0; first < steps.size(); first += batch_size_) {
    const std::size_t count = std::min(batch_size_, steps.size() - first);
    const auto rows =
        std::span(live_rows_).subspan(keep_rows ? first / batch_size_ * words : 0, words);
    above.gather_rows(tree, steps[first], steps[first + count - 1], rows);
    solved_ += expander.expand({states_.data(), first, static_cast<int>(count), rows}, children);
  }
  if (!keep_rows) live_rows_ = std::vector<Word>();
}

void Level::open(const Tree& tree) {
  for (std::size_t node = 0; node < steps_.size(); ++node) {
    const Opening& opening = tree.openings()[steps_[node].row];
    weights_[node] = opening.weight;
    tree.open(opening, &states_[node * tree.state_words()]);
  }
}

void Level::place_rows(const Tree& tree, const Level& above) {
  constexpr std::size_t mask_words = Tree::mask_words;
  const std::size_t words = tree.state_words();
  const Word* masks = tree.masks().empty() ? nullptr : tree.masks().data();
  const Word* before = above.states_.data();
  const int* weight_before = above.weights_.data();
  Word* state = states_.data();
  int* weight = weights_.data();
  for (const auto [parent, row] : steps_) {
    *weight++ = weight_before[parent];
    if (masks == nullptr || row == no_row) {
      tree.place(before + parent * words, row, state);
    } else {
      for (std::size_t word = 0; word < mask_words; ++word) {
        state[word] = before[parent * mask_words + word] & ~masks[row * mask_words + word];
      }
    }
    state += words;
  }
}

/// The rows that may be live in the children from `first` to `last`.
void Level::gather_rows(const Tree& tree, Step first, Step last, std::span<Word> rows) const {
  if (live_rows_.empty()) {
    std::copy(tree.usable_rows().begin(), tree.usable_rows().end(), rows.begin());
    return;
  }
  std::fill(rows.begin(), rows.end(), 0);
  for (std::size_t batch = first.parent / batch_size_; batch <= last.parent / batch_size_;
       ++batch) {
    const Word* live = &live_rows_[batch * rows.size()];
    for (Word& word : rows) word |= *live++;
  }
}

}  // namespace tessera::pack
