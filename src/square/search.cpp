#include "square/search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/jobs.hpp"
#include "square/residues.hpp"

namespace tessera::square {
namespace {

constexpr std::uint64_t first_descent_nodes = 300;
constexpr std::uint64_t nodes_a_poll = 512;

}  // namespace

template <class Board>
class Search<Board>::Run {
 public:
  Run(Search& search, const Supply& supply)
      : supply_(supply), search_(search), allowed_(search.allowed_) {
    supply.for_each(
        [&](int shape) { supply_number_ += supply.count(shape) * search.place_values_[shape]; });
  }

  /// Many short descents, each in another order, find a packing sooner than one long one. They cost
  /// a refutation little, as the memo keeps all that they finish.
  Answer answer(const Board& free, std::uint64_t node_budget) {
    while (answer_.verdict == Verdict::unknown && nodes_ < node_budget &&
           !must_stop(search_.control_)) {
      last_node_ = std::min(node_budget, nodes_ + first_descent_nodes + nodes_ / 4);
      next_poll_ = std::min(last_node_, nodes_ + nodes_a_poll);
      answer_.verdict = dispatch(search_.isa_, [&](auto set) { return descend(set, free); });
      is_shuffled_ = true;
    }
    answer_.nodes = nodes_;
    return std::move(answer_);
  }

 private:
#if TESSERA_X86
  TESSERA_AVX2 Verdict descend(IsaTag<Isa::avx2>, const Board& free) {
    return visit<Isa::avx2>(free);
  }
#endif
  Verdict descend(IsaTag<Isa::portable>, const Board& free) {
    return visit<Isa::portable>(free);
  }

  template <Isa Set>
  TESSERA_INLINE Verdict visit(const Board& before) {
    if (supply_.pieces() == 0) return Verdict::yes;
    if (++nodes_ > next_poll_ && !may_go_on()) return Verdict::unknown;

    // 1. Drop the cells that nothing covers, and see whether what is left can do.
    const Board free = coverable<true>(before, supply_.present(), allowed_.positions());
    const int spare = free.count() - 4 * supply_.pieces();
    Board holes;
    if (spare < 0 || !residues_allow(free, supply_, spare, holes)) return Verdict::no;

    // 2. Choose a cell while the memo's line is being fetched.
    Memo<Board>& memo = search_.refuted_;
    const auto key = Memo<Board>::key_of(free, supply_number_);
    const std::uint32_t hash = Memo<Board>::hash_of(free, supply_number_);
    memo.prefetch(hash);
    const Surroundings<Board> around(free);
    const Ways stocked = ways_of(supply_.present());
    const unsigned cell = tightest_corner(free, holes, around, stocked);
    if (memo.contains(key, hash)) return Verdict::no;

    // 3. Cover it in each way.
    std::array<int, way_count> order;
    const int ways = sort_ways(around.ways_to_cover(cell) & stocked & allowed_.ways(cell),
                               around.window(cell), order);
    const std::uint64_t first_node = nodes_;
    for (int i = 0; i < ways; ++i) {
      const Verdict verdict = try_move<Set>(move_covering<Board>(cell, order[i] & 255), free);
      if (verdict != Verdict::no) return verdict;
    }

    // 4. Or leave it empty.
    if (holes.has(cell)) {
      const Verdict verdict = descend(IsaTag<Set>{}, free.without(Board::only(cell)));
      if (verdict != Verdict::no) return verdict;
    }

    // 5. Remember it, unless it is cheaper to refute again.
    if (nodes_ - first_node > 2) memo.add(key, hash);
    return Verdict::no;
  }

  template <Isa Set>
  TESSERA_INLINE Verdict try_move(Move move, const Board& free) {
    const Board cells = cells_of<Board>(move.shape, move.position);
    assert(cells.without(free).empty());
    supply_.take(move.shape);
    supply_number_ -= search_.place_values_[move.shape];
    const Verdict verdict = descend(IsaTag<Set>{}, free.without(cells));
    supply_number_ += search_.place_values_[move.shape];
    supply_.give(move.shape);
    if (verdict == Verdict::yes) answer_.packing.push_back(move);
    return verdict;
  }

  /// The corner with the fewest ways forward.
  [[nodiscard]] TESSERA_INLINE unsigned tightest_corner(const Board& free, const Board& holes,
                                                        const Surroundings<Board>& around,
                                                        const Ways& stocked) const {
    unsigned best = ~0U;
    corners_of(free).until([&](unsigned cell) TESSERA_INLINE_LAMBDA {
      const Ways ways = around.ways_to_cover(cell) & stocked & allowed_.ways(cell);
      const unsigned score = ways.count() + holes.has(cell);
      best = std::min(best, score << 16 | cell);
      return score <= 1;
    });
    assert(best != ~0U);
    return best & 0xFFFF;
  }

  /// Snug placements and plentiful shapes first. Each entry's low byte is a way.
  TESSERA_INLINE int sort_ways(const Ways& ways, Window window, std::array<int, way_count>& order) {
    int count = 0;
    ways.for_each([&](int way) TESSERA_INLINE_LAMBDA {
      int cost = looseness(way, window) - 12 * supply_.count(way / 4);
      if (is_shuffled_) cost += search_.random_.below(24);
      const int entry = cost * 256 + way;
      int at = count++;
      for (; at > 0 && order[at - 1] > entry; --at) order[at] = order[at - 1];
      order[at] = entry;
    });
    return count;
  }

  [[gnu::noinline]] bool may_go_on() {
    next_poll_ = std::min(last_node_, nodes_ + nodes_a_poll);
    return nodes_ <= last_node_ && !must_stop(search_.control_);
  }

  Supply supply_;
  Search& search_;
  const AllowedMoves<Board>& allowed_;
  std::uint64_t supply_number_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_poll_ = 0;
  std::uint64_t last_node_ = 0;
  bool is_shuffled_ = false;
  Answer answer_;
};

template <class Board>
Search<Board>::Search(const Supply& all, const AllowedMoves<Board>& allowed, const Control& control,
                      std::size_t memory_bytes, Isa isa)
    : allowed_(allowed), control_(control), refuted_(memory_bytes), isa_(isa) {
  std::uint64_t place_value = 1;
  for (int shape = 0; shape < shape_count; ++shape) {
    place_values_[shape] = place_value;
    place_value *= all.count(shape) + 1;
  }
}

template <class Board>
Answer Search<Board>::run(const Question<Board>& question, std::uint64_t node_budget) {
  return Run(*this, question.supply).answer(question.free, node_budget);
}

template class Search<SmallBoard>;
template class Search<WideBoard>;

}  // namespace tessera::square
