#include "pack/tree/expander.hpp"

#include <algorithm>
#include <bit>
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
};

#if TESSERA_X86
struct Avx2 {
  TESSERA_AVX2 static bool any(const Lanes& lanes) {
    const auto bits = reinterpret_cast<__m256i>(lanes.words);
    return _mm256_testz_si256(bits, bits) == 0;
  }
};
#endif

}  // namespace

/// One call of `Expander::expand`, for one instruction set and one width of row.
template <class Target, int Width>
class Kernel {
 public:
  explicit Kernel(Expander& expander) : work_(expander), tree_(expander.tree_) {}

  TESSERA_INLINE int run(const Nodes& nodes, int first, std::span<const Row> candidates,
                         std::vector<Step>& children) {
    const int count = std::min(lane_count, nodes.size() - first);
    slice_states(nodes, first, count);
    slice_openings(std::span(nodes.openings).subspan(first, count));
    find_live_rows(candidates);
    sort_rows_by_item();
    const Lanes solved = without(first_lanes(count), choose_items());
    find_branchers(solved);
    list_children(first, children);
    int solutions = 0;
    for (int word = 0; word < Lanes::word_count; ++word) {
      solutions += std::popcount(solved.words[word]);
    }
    return solutions;
  }

 private:
  /// Turns a set of items for each node into a set of nodes for each item.
  TESSERA_INLINE void slice_states(const Nodes& nodes, int first, int count) {
    const std::size_t stride = tree_.state_words();
    for (int word = 0; word < tree_.item_words(); ++word) {
      Lanes* matrix = &work_.free_[word * 64];
      const Tree::Word* state = &nodes.states[first * stride + word];
      std::fill_n(matrix, 64, Lanes{});
      for (int part = 0; part * 64 < count; ++part) {
        const int lanes = std::min(64, count - part * 64);
        for (int lane = 0; lane < lanes; ++lane) {
          matrix[lane].words[part] = state[(part * 64 + lane) * stride];
        }
      }
      transpose(matrix);
    }
  }

  TESSERA_INLINE void slice_openings(std::span<const std::uint16_t> openings) {
    const auto may_use = work_.may_use_.begin();
    std::fill_n(may_use, openings.front(), Lanes{});
    for (int last = openings.front(); last < openings.back(); ++last) {
      may_use[last] =
          first_lanes(std::upper_bound(openings.begin(), openings.end(), last) - openings.begin());
    }
    std::fill(may_use + openings.back(), work_.may_use_.end(), first_lanes(openings.size()));
  }

  TESSERA_INLINE void find_live_rows(std::span<const Row> candidates) {
    const Lanes* free = work_.free_.data();
    const Lanes* may_use = work_.may_use_.data();
    const std::uint16_t* last_opening = tree_.last_opening().data();
    Lanes* live = work_.live_.data();
    Row* rows = work_.rows_.data();
    std::size_t count = 0;
    for (const Row row : candidates) {
      Lanes fits = may_use[last_opening[row]];
      for (const Tree::Item item : tree_.items_of<Width>(row)) fits = fits & free[item];
      live[count].words = fits.words;
      rows[count] = row;
      count += Target::any(fits) ? 1 : 0;
    }
    live[count] = Lanes{};
    work_.live_count_ = count;
  }

  TESSERA_INLINE void sort_rows_by_item() {
    work_.slots_end_ = work_.slots_begin_;
    std::uint32_t** ends = work_.slots_end_.data();
    std::uint32_t slot = 0;
    for (const Row row : work_.live_rows()) {
      for (const Tree::Item item : tree_.items_of<Width>(row)) *ends[item]++ = slot;
      ++slot;
    }
  }

  TESSERA_INLINE void count_rows(int item, LaneCounts& counts) {
    const Lanes* live = work_.live_.data();
    std::uint32_t* end = work_.slots_end_[item];
    std::fill_n(end, addends, static_cast<std::uint32_t>(work_.live_count_));
    for (const std::uint32_t* slots = work_.slots_begin_[item]; slots < end; slots += addends) {
      counts.add_eight([&](int i) -> const Lanes& { return live[slots[i]]; });
    }
  }

  /// Finds each node's item with the fewest rows. Returns the nodes that have an item left.
  TESSERA_INLINE Lanes choose_items() {
    Lanes* chosen = work_.chosen_.data();
    Lanes unsolved{};
    LaneCounts fewest;
    for (int item = 0; item < tree_.primary_items(); ++item) {
      const Lanes free = work_.free_[item];
      chosen[item] = Lanes{};
      if (!Target::any(free)) continue;
      LaneCounts counts;
      count_rows(item, counts);
      chosen[item] = without(free, without(unsolved, counts.below(fewest)));
      fewest.copy(counts, chosen[item]);
      unsolved = unsolved | free;
    }
    Lanes undecided = fewest.nonzero();
    for (int item = tree_.primary_items() - 1; item >= 0; --item) {
      chosen[item] = chosen[item] & undecided;
      undecided = undecided ^ chosen[item];
    }
    return unsolved;
  }

  /// Narrows the live rows to those that some node branches on.
  TESSERA_INLINE void find_branchers(const Lanes& solved) {
    const Lanes* chosen = work_.chosen_.data();
    Lanes* live = work_.live_.data();
    Row* branch_rows = work_.branch_rows_.data();
    std::size_t count = 0;
    std::size_t slot = 0;
    for (const Row row : work_.live_rows()) {
      Lanes branch{};
      for (const Tree::Item item : tree_.items_of<Width>(row)) branch = branch | chosen[item];
      branch = branch & live[slot++];
      live[count].words = branch.words;
      branch_rows[count] = row;
      count += Target::any(branch) ? 1 : 0;
    }
    live[count] = solved;
    branch_rows[count] = no_row;
    branch_count_ = count + 1;
  }

  TESSERA_INLINE void list_children(int first, std::vector<Step>& children) {
    // Words with a bit set are packed together, so that the loop over bits has no inner loop.
    grow(work_.branchers_, branch_count_ * Lanes::word_count + 1);
    Expander::Branchers* branchers = work_.branchers_.data();
    std::size_t total = 0;
    for (std::size_t slot = 0, count = 0; slot < branch_count_; ++slot) {
      const Row row = work_.branch_rows_[slot];
      for (std::uint32_t word = 0; word < Lanes::word_count; ++word) {
        const std::uint64_t lanes = work_.live_[slot].words[word];
        branchers[count] = {lanes, word * 64, row};
        count += lanes != 0 ? 1 : 0;
        total += std::popcount(lanes);
      }
    }

    grow(work_.unsorted_, total);
    const std::span unsorted(work_.unsorted_.data(), total);
    std::array<std::uint32_t, lane_count> places{};
    for (Step& step : unsorted) {
      const std::uint64_t lanes = branchers->lanes;
      const std::uint32_t lane = branchers->first_lane + std::countr_zero(lanes);
      step = {lane, branchers->row};
      ++places[lane];
      branchers->lanes = lanes & (lanes - 1);
      branchers += (lanes & (lanes - 1)) == 0 ? 1 : 0;
    }

    std::exclusive_scan(places.begin(), places.end(), places.begin(),
                        static_cast<std::uint32_t>(children.size()));
    children.resize(children.size() + total);
    for (const Step step : unsorted) {
      children[places[step.parent]++] = {first + step.parent, step.row};
    }
  }

  template <class Item>
  static void grow(std::vector<Item>& items, std::size_t size) {
    if (items.size() < size) items.resize(size);
  }

  Expander& work_;
  const Tree& tree_;
  std::size_t branch_count_ = 0;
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

#if TESSERA_X86
template <class... Arguments>
[[gnu::flatten]] TESSERA_AVX2 int run_with_avx2(Arguments&&... arguments) {
  return run_kernel<Avx2>(arguments...);
}
#endif

}  // namespace

void Nodes::reach(const Tree& tree, const Nodes* parents, std::span<const Step> steps) {
  const std::size_t words = tree.state_words();
  states.resize(steps.size() * words);
  openings.resize(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto [parent, row] = steps[i];
    if (parents == nullptr) {
      openings[i] = static_cast<std::uint16_t>(row);
      tree.place(tree.root().data(), tree.openings()[row].row, &states[i * words]);
    } else {
      openings[i] = parents->openings[parent];
      tree.place(&parents->states[parent * words], row, &states[i * words]);
    }
  }
}

Expander::Expander(const Tree& tree, Isa isa)
    : tree_(tree),
      isa_(isa),
      free_(tree.item_words() * 64),
      may_use_(tree.openings().size()),
      chosen_(tree.items()),
      live_(tree.usable_rows().size() + 1),
      rows_(live_.size()),
      branch_rows_(live_.size()) {
  const std::vector<std::uint32_t>& lengths = tree.rows_with_item();
  slots_.resize(std::reduce(lengths.begin(), lengths.end(), lengths.size() * addends));
  std::uint32_t* next = slots_.data();
  for (const std::uint32_t length : lengths) {
    slots_begin_.push_back(next);
    next += length + addends;
  }
}

int Expander::expand(const Nodes& nodes, int first, std::span<const Row> candidates,
                     std::vector<Step>& children) {
  const std::size_t known = children.size();
  int solutions = 0;
  if (isa_ == Isa::portable) {
    solutions = run_kernel<Portable>(tree_.width(), *this, nodes, first, candidates, children);
  } else {
#if TESSERA_X86
    solutions = run_with_avx2(tree_.width(), *this, nodes, first, candidates, children);
#endif
  }
  if (tree_.has_counters()) {
    const auto barred = [&](const Step& step) {
      return !tree_.allows(&nodes.states[step.parent * tree_.state_words()], step.row);
    };
    children.erase(std::remove_if(children.begin() + known, children.end(), barred),
                   children.end());
  }
  return solutions;
}

std::size_t Expander::bytes_for(const Tree& tree) {
  const std::vector<std::uint32_t>& lengths = tree.rows_with_item();
  return tree.usable_rows().size() * (sizeof(Lanes) + 2 * sizeof(Row)) +
         std::reduce(lengths.begin(), lengths.end(), std::size_t{0}) * sizeof(std::uint32_t);
}

}  // namespace tessera::pack
