#include "square/search.hpp"

#include <algorithm>
#include <utility>

#include "core/jobs.hpp"
#include "square/residues.hpp"

namespace tessera::square {
namespace {

constexpr std::uint64_t first_descent_nodes = 300;
constexpr std::uint64_t nodes_a_poll = 512;
constexpr unsigned states_a_slice = 256;
/// The wanted piece goes down first once it has so few positions left. With more, the searches
/// below them repeat each other.
constexpr int few_wanted_positions = 2;

/// About 64 ln(n), so that halving a corner's ways is worth 1.4 holes of its slack.
constexpr auto log_of_ways = [] {
  std::array<std::uint16_t, way_count + 2> table{};
  for (int n = 2; n < way_count + 2; ++n) table[n] = table[n - 1] + 128 / (2 * n - 1);
  return table;
}();

}  // namespace

template <class Board>
template <bool Rationed>
class Search<Board>::Run {
 public:
  Run(Search& search, const Question<Board>& question, const Attempt<Board>& attempt)
      : question_(question), attempt_(attempt), search_(search), allowed_(search.allowed_) {
    supply().for_each(
        [&](int shape) { supply_number_ += supply().count(shape) * search.place_values_[shape]; });
  }

  /// Many short descents, each in another order, find a packing sooner than one long one. They cost
  /// a refutation little, as the memos keep all that they finish.
  Answer answer() {
    const Purse purse = Rationed ? attempt_.ration->purse : Purse{};
    const unsigned breadth = attempt_.slices > 1 ? states_a_slice * attempt_.slices : 0;
    while (answer_.verdict == Verdict::unknown && nodes_ < attempt_.node_budget &&
           !is_called_off()) {
      last_node_ = std::min(attempt_.node_budget, nodes_ + first_descent_nodes + nodes_ / 4);
      next_poll_ = std::min(last_node_, nodes_ + nodes_a_poll);
      answer_.verdict = dispatch(
          search_.isa_, [&](auto set) { return descend(set, question_.free, purse, breadth); });
      is_shuffled_ = true;
    }
    answer_.nodes = nodes_;
    return std::move(answer_);
  }

 private:
  /// What a node knows once it has not been pruned.
  struct Node {
    Board free;
    Board holes;                          ///< The free cells that may stay empty.
    std::array<int, sector_count> slack;  ///< What the ration lets each stage spend.
    std::uint64_t terms = 0;              ///< The limits of this run that bind here; 0 if none.
  };

#if TESSERA_X86
  TESSERA_AVX2 Verdict descend(IsaTag<Isa::avx2>, const Board& free, Purse purse,
                               unsigned breadth) {
    return visit<Isa::avx2>(free, purse, breadth);
  }
#endif
  Verdict descend(IsaTag<Isa::portable>, const Board& free, Purse purse, unsigned breadth) {
    return visit<Isa::portable>(free, purse, breadth);
  }

  /// `breadth` is how many times wider the tree must still get before it is cut into slices.
  template <Isa Set>
  TESSERA_INLINE Verdict visit(const Board& before, Purse purse, unsigned breadth) {
    if (supply().pieces() == 0) return is_wanting() ? Verdict::no : Verdict::yes;
    if (++nodes_ > next_poll_ && !may_go_on()) return Verdict::unknown;

    // 1. Drop the cells that nothing covers, and see whether what is left can do.
    Node node;
    node.free = coverable(before, supply(), allowed_.positions());
    const int spare = node.free.count() - 4 * supply().pieces();
    if (spare < 0 || !residues_allow(node.free, supply(), spare, node.holes)) return Verdict::no;
    if (!colourings_allow(node.free) || !weights_allow(node.free)) return Verdict::no;
    if (Rationed && !pay_for(before.without(node.free), purse, node)) return Verdict::no;
    if (is_wanting()) {
      const Board open = open_wanted_positions(node.free);
      if (open.count() <= few_wanted_positions) return try_wanted<Set>(open, node, purse, breadth);
      node.terms |= 1;
    }

    // 2. Choose a cell while the memo's line is being fetched.
    Memo<Board>& memo = node.terms == 0 ? search_.refuted_ : search_.refuted_in_run_;
    const auto key = Memo<Board>::key_of(node.free, supply_number_, node.terms);
    const std::uint32_t hash = Memo<Board>::hash_of(key);
    memo.prefetch(hash);
    const Surroundings<Board> around(node.free);
    const Ways stocked = ways_of(supply().present());
    const unsigned cell = tightest_corner(node, around, stocked);
    if (memo.contains(key, hash)) return Verdict::no;

    std::array<int, way_count> order;
    const int ways = sort_ways(around.ways_to_cover(cell) & stocked & allowed_.ways(cell),
                               around.window(cell), order);
    if (breadth > 0) {
      breadth /= ways + node.holes.has(cell);
      if (breadth == 0 && (hash >> 12) % attempt_.slices != attempt_.slice) return Verdict::no;
    }
    if (Rationed && nodes_ % 4 == 0) answer_.leftovers.sample(supply());

    // 3. Cover it in each way.
    const std::uint64_t first_node = nodes_;
    for (int i = 0; i < ways; ++i) {
      const Move move = move_covering<Board>(cell, order[i] & 255);
      const Verdict verdict = try_move<Set>(move, node.free, purse, breadth);
      if (verdict != Verdict::no) return verdict;
    }

    // 4. Or leave it empty.
    if (node.holes.has(cell)) {
      if (Rationed) purse = purse.less(hole_price, attempt_.ration->stage_of[cell]);
      const Verdict verdict =
          descend(IsaTag<Set>{}, node.free.without(Board::only(cell)), purse, breadth);
      if (verdict != Verdict::no) return verdict;
    }

    // 5. Remember it, unless other slices have part of its tree or it is cheaper to refute again.
    if (breadth == 0 && nodes_ - first_node > 2) memo.add(key, hash);
    return Verdict::no;
  }

  template <Isa Set>
  TESSERA_INLINE Verdict try_move(Move move, const Board& free, Purse purse, unsigned breadth) {
    if constexpr (Rationed) {
      const Ration<Board>& ration = *attempt_.ration;
      for (const int offset : offsets<Board>[move.shape]) {
        purse = purse.less(ration.prices[move.shape], ration.stage_of[move.position + offset]);
      }
      if (purse.overdrawn()) return Verdict::no;
    }
    const int wanted = question_.wanted_shape;
    if (move.shape == wanted && question_.wanted_positions.has(move.position)) {
      question_.wanted_shape = no_shape;
    }
    supply().take(move.shape);
    supply_number_ -= search_.place_values_[move.shape];
    const Verdict verdict = descend(
        IsaTag<Set>{}, free.without(cells_of<Board>(move.shape, move.position)), purse, breadth);
    supply_number_ += search_.place_values_[move.shape];
    supply().give(move.shape);
    question_.wanted_shape = wanted;
    if (verdict == Verdict::yes) answer_.packing.push_back(move);
    return verdict;
  }

  template <Isa Set>
  TESSERA_INLINE Verdict try_wanted(const Board& positions, const Node& node, Purse purse,
                                    unsigned breadth) {
    Verdict verdict = Verdict::no;
    positions.until([&](int position) TESSERA_INLINE_LAMBDA {
      verdict = try_move<Set>({question_.wanted_shape, position}, node.free, purse, breadth);
      return verdict != Verdict::no;
    });
    return verdict;
  }

  TESSERA_INLINE Supply& supply() {
    return question_.supply;
  }
  [[nodiscard]] TESSERA_INLINE bool is_wanting() const {
    return question_.wanted_shape != no_shape;
  }

  [[nodiscard]] TESSERA_INLINE bool colourings_allow(const Board& free) const {
    for (const auto& [marked, colouring] : question_.colourings) {
      if ((free & marked).count() < colouring.needed_by(question_.supply)) return false;
    }
    return true;
  }

  [[nodiscard]] TESSERA_INLINE bool weights_allow(const Board& free) const {
    return question_.weights == nullptr || question_.weights->spare(free, question_.supply) >= 0;
  }

  [[nodiscard]] TESSERA_INLINE Board open_wanted_positions(const Board& free) const {
    const int shape = question_.wanted_shape;
    if (question_.supply.count(shape) == 0) return Board{};
    return positions_of(shape, free) & question_.wanted_positions;
  }

  /// Pays for cells that were dropped. False if the ration does not run to them.
  TESSERA_INLINE bool pay_for(const Board& dropped, Purse& purse, Node& node) const {
    const Ration<Board>& ration = *attempt_.ration;
    dropped.for_each([&](int cell) TESSERA_INLINE_LAMBDA {
      purse = purse.less(hole_price, ration.stage_of[cell]);
    });
    if (purse.overdrawn()) return false;

    // The last stage is the whole board, on which every packing spends just what is left. An
    // earlier one binds only if it has free cells and less to spend than the next.
    node.slack.back() = purse.left(sector_count - 1);
    for (int stage = sector_count - 2; stage >= 0; --stage) {
      const int slack = node.slack[stage] = std::min(purse.left(stage), node.slack[stage + 1]);
      if (slack == node.slack[stage + 1] || (node.free & ration.reached[stage]).empty()) continue;
      node.terms |= static_cast<std::uint64_t>(slack + 1) << (16 * (stage + 1));
      if (slack < hole_price) node.holes = node.holes.without(ration.reached[stage]);
    }
    return true;
  }

  /// The corner with the fewest ways forward; under a ration, where least may be spent counts too.
  [[nodiscard]] TESSERA_INLINE unsigned tightest_corner(const Node& node,
                                                        const Surroundings<Board>& around,
                                                        const Ways& stocked) const {
    unsigned best = ~0U;
    corners_of(node.free).until([&](unsigned cell) TESSERA_INLINE_LAMBDA {
      const Ways ways = around.ways_to_cover(cell) & stocked & allowed_.ways(cell);
      unsigned score = ways.count() + node.holes.has(cell);
      if (Rationed && score > 1) {
        score = log_of_ways[score] + node.slack[attempt_.ration->stage_of[cell]];
      }
      best = std::min(best, score << 16 | cell);
      return score <= 1;
    });
    return best & 0xFFFF;
  }

  /// Snug placements and plentiful shapes first. Each entry's low byte is a way.
  TESSERA_INLINE int sort_ways(const Ways& ways, Window window, std::array<int, way_count>& order) {
    int count = 0;
    ways.for_each([&](int way) TESSERA_INLINE_LAMBDA {
      int cost = looseness(way, window) - 12 * supply().count(way / 4);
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
    return nodes_ <= last_node_ && !is_called_off();
  }

  [[nodiscard]] bool is_called_off() const {
    return must_stop(search_.control_) || (attempt_.settled != nullptr && *attempt_.settled);
  }

  Question<Board> question_;  ///< Its supply and its wanted shape follow the search.
  Attempt<Board> attempt_;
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
                      std::size_t memory_bytes, Isa isa, unsigned seed)
    : allowed_(allowed),
      control_(control),
      refuted_(memory_bytes / 2),
      refuted_in_run_(memory_bytes / 2),
      isa_(isa),
      random_(seed) {
  std::uint64_t place_value = 1;
  for (int shape = 0; shape < shape_count; ++shape) {
    place_values_[shape] = place_value;
    place_value *= all.count(shape) + 1;
  }
}

template <class Board>
Answer Search<Board>::run(const Question<Board>& question, const Attempt<Board>& attempt) {
  refuted_in_run_.clear();
  if (attempt.ration != nullptr) return Run<true>(*this, question, attempt).answer();
  return Run<false>(*this, question, attempt).answer();
}

template class Search<SmallBoard>;
template class Search<WideBoard>;

}  // namespace tessera::square
