#include "pack/search/tree/expander.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

#if TESSERA_X86
#include <immintrin.h>
#endif

namespace tessera::pack {
namespace {

constexpr int addends = 8;  ///< Counts grow by so many rows at a time.

struct Portable {
  static bool any(const Lanes& lanes) {
    return (lanes.words[0] | lanes.words[1] | lanes.words[2] | lanes.words[3]) != 0;
  }

  /// A bit for each word that is zero.
  static unsigned empty_words(const Lanes& lanes) {
    unsigned bits = 0;
    for (int word = 0; word < Lanes::word_count; ++word) bits |= (lanes.words[word] == 0) << word;
    return bits;
  }
};

#if TESSERA_X86
struct Avx2 {
  TESSERA_AVX2 static bool any(const Lanes& lanes) {
    const auto bits = reinterpret_cast<__m256i>(lanes.words);
    return _mm256_testz_si256(bits, bits) == 0;
  }

  TESSERA_AVX2 static unsigned empty_words(const Lanes& lanes) {
    return _mm256_movemask_pd(reinterpret_cast<__m256d>(lanes.words == 0));
  }
};
#endif

template <class Element>
TESSERA_INLINE Element& at_byte(Element* array, std::size_t offset) {
  return *reinterpret_cast<Element*>(reinterpret_cast<char*>(array) + offset);
}

template <class Item>
void grow(std::vector<Item>& items, std::size_t size) {
  if (items.size() < size) items.resize(size);
}

}  // namespace

/// One call of `Expander::expand`, for one instruction set and one width of row.
template <class Target, int Width>
class Kernel {
 public:
  explicit Kernel(Expander& expander) : work_(expander), tree_(expander.tree_) {}

  TESSERA_INLINE int run(const Batch& batch, std::vector<Step>& children) {
    slice_states(batch);
    find_live_rows(batch.rows);
    work_.watch_.step(rows_.size());
    sort_rows_by_item();
    work_.watch_.step(rows_.size());
    const Lanes solved = without(first_lanes(batch.count), choose_items());
    work_.watch_.step(rows_.size());
    find_branchers();
    work_.watch_.step(rows_.size() + tree_.items());
    list_children();
    if (tree_.pockets().apply() && !tree_.masks().empty()) drop_children_with_pockets(batch);
    const int solutions = add_solved(solved);
    sort_children(batch, children);
    ++work_.done_.batches;
    work_.done_.live_rows += rows_.size();
    work_.done_.children += child_count_;
    return solutions;
  }

 private:
  /// The element of an array by item, for an item as `Tree::row_items` gives it.
  template <class Element>
  TESSERA_INLINE static Element& of_item(Element* array, Tree::Item item) {
    return at_byte(array, item * (sizeof(Element) / (Width == 0 ? 1 : Tree::padded_item_scale)));
  }

  /// Turns a set of items for each node into a set of nodes for each item.
  TESSERA_INLINE void slice_states(const Batch& batch) {
    const std::size_t stride = tree_.state_words();
    for (int word = 0; word < tree_.item_words(); ++word) {
      Lanes* matrix = &work_.free_[word * 64];
      for (int i = 0; i < 64; ++i) matrix[i].words = Lanes::Words{};
      const Tree::Word* state = batch.states + batch.first * stride + word;
      for (int part = 0; part * 64 < batch.count; ++part) {
        const int lanes = std::min(64, batch.count - part * 64);
#pragma GCC unroll 8
        for (int lane = 0; lane < lanes; ++lane, state += stride) matrix[lane].words[part] = *state;
      }
      transpose(matrix);
    }
  }

  TESSERA_INLINE void find_live_rows(std::span<Tree::Word> candidates) {
    Lanes* free = work_.free_.data();
    Lanes* live = work_.live_.data();
    Row* rows = work_.rows_.data();
    const auto items_of = tree_.row_items<Width>();
    std::size_t count = 0;
    for (std::size_t word = 0; word < candidates.size(); ++word) {
      Tree::Word kept = 0;
      Lanes* tried = live + count;
      for (Tree::Word rest = candidates[word]; rest != 0; rest &= rest - 1) {
        const std::size_t bit = std::countr_zero(rest);
        const auto items = items_of(word * 64 + bit);
        Lanes fits = of_item(free, items[0]);
        for (const Tree::Item item : items.template subspan<1>()) fits = fits & of_item(free, item);
        tried[bit].words = fits.words;
        kept |= Tree::Word{Target::any(fits)} << bit;
      }
      candidates[word] = kept;
      for (; kept != 0; kept &= kept - 1, ++count) {
        const std::size_t bit = std::countr_zero(kept);
        live[count].words = tried[bit].words;
        rows[count] = word * 64 + bit;
      }
    }
    live[count].words = Lanes::Words{};
    rows_ = {rows, count};
  }

  /// Each list is padded with the place after the last row, which is live in no node.
  TESSERA_INLINE void sort_rows_by_item() {
    std::uint32_t** ends = work_.offsets_end_.data();
    std::copy(work_.offsets_begin_.begin(), work_.offsets_begin_.end(), ends);
    const auto items_of = tree_.row_items<Width>();
    std::uint32_t offset = 0;
    for (const Row row : rows_) {
      const auto items = items_of(row);
      if constexpr (Width == 0) {
        for (const Tree::Item item : items) *of_item(ends, item)++ = offset;
      } else {
        std::array<std::uint32_t*, Width> end{};
        for (int i = 0; i < Width; ++i) end[i] = of_item(ends, items[i])++;
        for (std::uint32_t* place : end) *place = offset;
      }
      offset += sizeof(Lanes);
    }
    for (int item = 0; item < tree_.primary_items(); ++item)
      std::fill_n(ends[item], addends, offset);
  }

  TESSERA_INLINE void count_rows(int item, LaneCounts& counts) {
    Lanes* live = work_.live_.data();
    const std::uint32_t* end = work_.offsets_end_[item];
    for (const std::uint32_t* next = work_.offsets_begin_[item]; next < end; next += addends) {
      counts.add_eight([&](int i) -> const Lanes& { return at_byte(live, next[i]); });
    }
  }

  /// Finds each node's item with the fewest rows. Returns the nodes that have an item left.
  TESSERA_INLINE Lanes choose_items() {
    Lanes* chosen = work_.chosen_.data();
    Lanes unsolved{};
    LaneCounts fewest;
    for (int item = 0; item < tree_.primary_items(); ++item) {
      const Lanes& free = work_.free_[item];
      Lanes fewer{};
      if (Target::any(free)) {
        LaneCounts counts;
        count_rows(item, counts);
        fewer = without(free, without(unsolved, counts.below(fewest)));
        fewest.copy(counts, fewer);
        unsolved = unsolved | free;
      }
      chosen[item].words = fewer.words;
    }
    Lanes undecided = fewest.nonzero();
    for (int item = tree_.primary_items() - 1; item >= 0; --item) {
      chosen[item].words &= undecided.words;
      undecided = undecided ^ chosen[item];
    }
    return unsolved;
  }

  /// A node branches on the live rows of its chosen item.
  TESSERA_INLINE void find_branchers() {
    constexpr std::size_t block = 64 / Lanes::word_count;
    Expander::Branchers* brancher = work_.branchers_.get();
    Lanes* chosen = work_.chosen_.data();
    const auto items_of = tree_.row_items<Width>();
    std::size_t total = 0;
    for (std::size_t first = 0; first < rows_.size(); first += block) {
      const Row* rows = &rows_[first];
      Lanes* live = &work_.live_[first];
      std::uint64_t empty = ~std::uint64_t{0};
      for (std::size_t i = std::min(block, rows_.size() - first); i-- > 0;) {
        Lanes branch{};
        for (const Tree::Item item : items_of(rows[i])) branch = branch | of_item(chosen, item);
        branch = branch & live[i];
        live[i].words = branch.words;
        empty = (empty << Lanes::word_count) | Target::empty_words(branch);
      }
      for (std::uint64_t full = ~empty; full != 0; full &= full - 1) {
        const unsigned i = unsigned(std::countr_zero(full)) / Lanes::word_count;
        const unsigned word = unsigned(std::countr_zero(full)) % Lanes::word_count;
        const std::uint64_t lanes = live[i].words[word];
        *brancher++ = {lanes, {word * 64, rows[i]}};
        total += std::popcount(lanes);
      }
    }
    *brancher = {};
    child_count_ = total;
  }

  /// Takes the children bit by bit, in one flat loop.
  TESSERA_INLINE void list_children() {
    grow(work_.unsorted_, child_count_ + lane_count);
    const std::span unsorted(work_.unsorted_.data(), child_count_);
    const Expander::Branchers* brancher = work_.branchers_.get();
    std::uint64_t lanes = brancher->lanes;
    for (Step& step : unsorted) {
      step = {brancher->first.parent + std::countr_zero(lanes), brancher->first.row};
      lanes &= lanes - 1;
      const std::uint64_t spent = lanes == 0 ? 1 : 0;
      lanes |= brancher[1].lanes & -spent;
      brancher += spent;
    }
  }

  TESSERA_INLINE void drop_children_with_pockets(const Batch& batch) {
    const Tree::Word* states = batch.states + batch.first * Tree::mask_words;
    const Tree::Word* masks = tree_.masks().data();
    Step* steps = work_.unsorted_.data();
    std::fill_n(steps + child_count_, Lanes::word_count, Step{0, 0});
    const auto cells = [&](std::size_t i) {
      return states[steps[i].parent * Tree::mask_words] & ~masks[steps[i].row * Tree::mask_words];
    };
    std::size_t count = 0;
    for (std::size_t first = 0; first < child_count_; first += 64) {
      const std::size_t block = std::min<std::size_t>(64, child_count_ - first);
      std::uint64_t kept = 0;
      for (std::size_t i = first; i < first + block; i += Lanes::word_count) {
        Lanes four{{cells(i), cells(i + 1), cells(i + 2), cells(i + 3)}};
        tree_.pockets().find(four);
        kept |= std::uint64_t{Target::empty_words(four)} << (i - first);
      }
      for (kept &= ~std::uint64_t{0} >> (64 - block); kept != 0; kept &= kept - 1) {
        steps[count++] = steps[first + std::countr_zero(kept)];
      }
    }
    child_count_ = count;
  }

  TESSERA_INLINE int add_solved(const Lanes& solved) {
    const std::size_t before = child_count_;
    for (std::uint32_t word = 0; word < Lanes::word_count; ++word) {
      for (std::uint64_t lanes = solved.words[word]; lanes != 0; lanes &= lanes - 1) {
        work_.unsorted_[child_count_++] = {word * 64 + std::countr_zero(lanes), no_row};
      }
    }
    return static_cast<int>(child_count_ - before);
  }

  TESSERA_INLINE void sort_children(const Batch& batch, std::vector<Step>& children) {
    const std::span unsorted(work_.unsorted_.data(), child_count_);
    std::array<std::uint32_t, lane_count> places{};
    for (const Step step : unsorted) ++places[step.parent];
    std::exclusive_scan(places.begin(), places.begin() + batch.count, places.begin(),
                        static_cast<std::uint32_t>(children.size()));
    children.resize(children.size() + child_count_);
    const auto first = static_cast<std::uint32_t>(batch.first);
    Step* sorted = children.data();
    for (const Step step : unsorted)
      sorted[places[step.parent]++] = {first + step.parent, step.row};
  }

  Expander& work_;
  const Tree& tree_;
  std::span<const Row> rows_;
  std::size_t child_count_ = 0;
};

namespace {

template <class Target, int Width = Tree::max_fixed_width, class... Arguments>
TESSERA_INLINE int run_kernel(int width, Expander& expander, Arguments&... arguments) {
  if constexpr (Width < Tree::min_fixed_width) {
    return Kernel<Target, 0>(expander).run(arguments...);
  } else {
    return width == Width ? Kernel<Target, Width>(expander).run(arguments...)
                          : run_kernel<Target, Width - 1>(width, expander, arguments...);
  }
}

template <class... Arguments>
int run_with(IsaTag<Isa::portable>, Arguments&&... arguments) {
  return run_kernel<Portable>(arguments...);
}

#if TESSERA_X86
template <class... Arguments>
[[gnu::flatten]] TESSERA_AVX2 int run_with(IsaTag<Isa::avx2>, Arguments&&... arguments) {
  return run_kernel<Avx2>(arguments...);
}
#endif

}  // namespace

Expander::Expander(const Tree& tree, Isa isa, const Control& control)
    : tree_(tree),
      isa_(isa),
      watch_(control),
      free_(tree.item_words() * 64),
      chosen_(tree.items()),
      rows_(tree.cover().rows() + 1),
      live_(rows_.size() + 64),
      offsets_end_(tree.items()),
      branchers_(new Branchers[rows_.size() * Lanes::word_count]) {
  const std::vector<std::uint32_t>& lengths = tree.rows_with_item();
  watch_.step(rows_.size());
  offsets_.resize(std::reduce(lengths.begin(), lengths.end(), lengths.size() * addends));
  std::uint32_t* next = offsets_.data();
  for (const std::uint32_t length : lengths) {
    offsets_begin_.push_back(next);
    next += length + addends;
  }
  watch_.step(rows_.size());
}

int Expander::expand(const Batch& batch, std::vector<Step>& children) {
  assert(batch.count >= 1 && batch.count <= lane_count);
  assert(batch.rows.size() == tree_.usable_rows().size());
  const std::size_t known = children.size();
  const int solutions = dispatch(
      isa_, [&](auto set) { return run_with(set, tree_.width(), *this, batch, children); });
  if (tree_.has_counters()) {
    const auto barred = [&](const Step& step) {
      return !tree_.allows(&batch.states[step.parent * std::size_t(tree_.state_words())], step.row);
    };
    children.erase(std::remove_if(children.begin() + known, children.end(), barred),
                   children.end());
  }
  return solutions;
}

std::size_t Expander::bytes_for(const Tree& tree) {
  const std::vector<std::uint32_t>& lengths = tree.rows_with_item();
  const std::size_t row_bytes = sizeof(Lanes) + sizeof(Row) + Lanes::word_count * sizeof(Branchers);
  return tree.cover().rows() * row_bytes +
         std::reduce(lengths.begin(), lengths.end(), std::size_t{0}) * sizeof(std::uint32_t);
}

}  // namespace tessera::pack
