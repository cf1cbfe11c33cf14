#include "pack/search/first/peeler.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>
#include <tuple>
#include <utility>

#include "core/jobs.hpp"
#include "core/random.hpp"
#include "pack/search/first/beam.hpp"
#include "pack/search/first/route.hpp"

namespace tessera::pack {
namespace {

// These bound the memory. They are fixed so that answers are.
constexpr std::size_t max_width_times_cells = 1'500'000;
constexpr std::size_t max_live_bytes = std::size_t{96} << 20;
constexpr std::uint64_t peeling_between_polls = 200'000;

// A packing's cost stands for how unlikely it is to be completed, in sixteenths of a halving.

/// For each empty cell beside each cell of a piece, its own too: a ragged edge is hard to fill, and
/// a compact piece is easy to place.
constexpr int peeled_side_cost = 32;
/// For each piece. Packings of one area compete, so this saves the small pieces.
constexpr int piece_cost = 112;
constexpr int max_price_noise = 15;

/// About 16 log2(n), and the same on every machine.
constexpr int log_cost(std::uint32_t n) {
  assert(n > 0);
  const int halvings = static_cast<int>(std::bit_width(n)) - 1;
  return 16 * halvings + static_cast<int>((std::uint64_t{n} << 4 >> halvings) - 16);
}

}  // namespace

/// One beam search, with a level for each area covered.
class Peeling {
 public:
  Peeling(Peeler& peeler, Route route)
      : peeler_(peeler),
        cover_(peeler.layout_.cover),
        route_(std::move(route)),
        neighbours_(neighbours_of(cover_)),
        cell_words_(cover_.cells / word_bits + 1),
        state_words_(cell_words_ + cover_.kinds.size()),
        levels_(cover_.cells + 1) {
    Random random(peeler.tries_);
    hashes_.resize(cover_.cells + cover_.kinds.size());
    for (std::uint64_t& hash : hashes_) hash = random.next();
    for (int kind = 0; kind < std::ssize(cover_.kinds); ++kind) {
      // A piece with more placements is the more likely to fit at the end.
      const Row rows = peeler.layout_.rows_of_kind(kind);
      prices_.push_back(piece_cost + log_cost(rows + 1) - log_cost(cover_.cells + 1) +
                        random.between(0, max_price_noise));
      if (rows > 0) largest_ = std::max(largest_, cover_.kinds[kind].size);
      peeler.effort_ += std::uint64_t{rows} * cover_.kinds[kind].size / 4;
    }
    const std::size_t bytes = state_words_ * sizeof(Word) + sizeof(Stock) + 3 * sizeof(Partial);
    const std::size_t widest = max_live_bytes / bytes / (largest_ + 1);
    for (int area = 0; area < cover_.cells; ++area) {
      levels_[area].width = std::min(widest, width_at(area, cover_.cells, peeler.width_));
    }
    peeler.effort_ += std::uint64_t{16} * hashes_.size();
  }

  std::optional<std::vector<Row>> run(const Control& control) {
    levels_[0].partials.emplace_back();
    std::uint64_t next_poll = 0;
    for (int area = 0; area < cover_.cells; ++area) {
      Level& level = levels_[area];
      keep_cheapest(level);
      for (const Partial& partial : std::exchange(level.partials, {})) {
        if (peeler_.effort_ >= next_poll) {
          if (must_stop(control)) return std::nullopt;
          if (control.on_progress) control.on_progress({std::nullopt, peeler_.nodes_, 0});
          next_poll = peeler_.effort_ + peeling_between_polls;
        }
        make_state(area, partial.link);
        extend(area, partial);
        if (!levels_.back().partials.empty()) return solution();
      }
      if (area >= largest_) levels_[area - largest_].forget_states();
    }
    return std::nullopt;
  }

 private:
  /// A state is a bit for each cell that is full, then the copies used of each kind.
  using Word = std::uint16_t;
  static constexpr int word_bits = 16;

  struct Link {
    std::uint32_t parent = 0;  ///< On its level.
    Row row = 0;
  };

  struct Partial {
    std::uint64_t hash = 0;
    int cost = 0;
    Link link;
  };

  struct Stock {
    int stop = 0;   ///< On the route: the first empty cell.
    int owed = 0;   ///< The copies that must still be placed.
    int slack = 0;  ///< The area left for others.
  };

  struct Level {
    std::vector<Partial> partials;  ///< Waiting. The other lists are of those extended.
    std::vector<Link> links;
    std::vector<Stock> stocks;
    std::vector<Word> states;
    std::size_t width = 1;
    int cutoff = std::numeric_limits<int>::max();

    void forget_states() {
      stocks = std::vector<Stock>();
      states = std::vector<Word>();
    }
  };

  static bool is_full(const Word* state, CellIndex cell) {
    return (state[cell / word_bits] >> (cell % word_bits) & 1) != 0;
  }

  [[nodiscard]] int size_of(Row row) const { return cover_.kinds[cover_.kind_of(row)].size; }

  /// Most partial packings are dropped unseen, so a state is made only when its turn comes.
  void make_state(int area, Link link) {
    Level& level = levels_[area];
    level.links.push_back(link);
    if (area == 0) {
      level.states.resize(state_words_);
      Stock& stock = level.stocks.emplace_back();
      stock.slack = static_cast<int>(cover_.slack());
      for (const Supply& supply : cover_.kinds) stock.owed += supply.min;
      return;
    }
    const Level& before = levels_[area - size_of(link.row)];
    const Word* parent = &before.states[link.parent * state_words_];
    Word* state = &*level.states.insert(level.states.end(), parent, parent + state_words_);
    Stock& stock = level.stocks.emplace_back(before.stocks[link.parent]);
    for (const CellIndex cell : cover_.cells_of(link.row)) {
      assert(!is_full(state, cell));
      state[cell / word_bits] |= 1U << (cell % word_bits);
    }
    const int kind = cover_.kind_of(link.row);
    if (state[cell_words_ + kind]++ < cover_.kinds[kind].min) {
      --stock.owed;
    } else {
      stock.slack -= size_of(link.row);
    }
    assert(stock.owed >= 0 && stock.slack >= 0);
    while (is_full(state, route_[stock.stop].cell)) ++stock.stop;
  }

  /// Offers each way to fill the first empty cell of the state just made.
  void extend(int area, const Partial& partial) {
    const Level& level = levels_[area];
    const auto number = static_cast<std::uint32_t>(level.links.size() - 1);
    const Word* state = &level.states[number * state_words_];
    const Stock& stock = level.stocks[number];
    const Stop& stop = route_[stock.stop];
    std::uint64_t full = 0;
    for (std::size_t i = 0; i < stop.near.size(); ++i) {
      full |= std::uint64_t{is_full(state, stop.near[i])} << i;
    }
    for (std::size_t i = 0; i < stop.rows.size(); ++i) {
      if ((stop.masks[i] & full) == 0) offer(area, partial, {number, stop.rows[i]}, state, stock);
    }
    ++peeler_.nodes_;
    peeler_.effort_ += 8 + stop.rows.size() / 8;
  }

  void offer(int area, Partial partial, Link link, const Word* state, const Stock& stock) {
    const int kind = cover_.kind_of(link.row);
    const Supply& supply = cover_.kinds[kind];
    const int used = state[cell_words_ + kind];
    if (used == supply.max || (used >= supply.min && supply.size > stock.slack)) return;
    peeler_.effort_ += supply.size;
    for (const CellIndex cell : cover_.cells_of(link.row)) {
      if (is_full(state, cell)) return;
      for (const CellIndex beside : neighbours_[cell]) {
        partial.cost += is_full(state, beside) ? 0 : peeled_side_cost;
      }
      partial.hash += hashes_[cell];
    }
    // A varied stock can be laid in more orders, so a kind grows dearer as its share shrinks.
    partial.cost += prices_[kind] + log_cost(std::max(1, stock.owed)) -
                    log_cost(std::max(1, supply.min - used));
    partial.hash += hashes_[cover_.cells + kind];
    partial.link = link;

    assert(area + supply.size <= cover_.cells);
    Level& level = levels_[area + supply.size];
    if (partial.cost > level.cutoff) return;
    level.partials.push_back(partial);
    if (level.partials.size() > 2 * level.width) keep_cheapest(level);
  }

  void keep_cheapest(Level& level) {
    peeler_.effort_ += 3 * level.partials.size();
    // The order is total, since standard libraries differ in how they sort equals.
    pack::keep_cheapest(level, [](const Partial& partial) {
      return std::tie(partial.cost, partial.hash, partial.link.parent, partial.link.row);
    });
  }

  /// The board is full and the slack was never overspent, so no copy is owed.
  [[nodiscard]] std::vector<Row> solution() const {
    Link link = levels_.back().partials.front().link;
    std::vector<Row> rows = {link.row};
    for (int area = cover_.cells; (area -= size_of(link.row)) > 0;) {
      link = levels_[area].links[link.parent];
      rows.push_back(link.row);
    }
    return rows;
  }

  Peeler& peeler_;
  const Cover& cover_;
  Route route_;
  Neighbours neighbours_;
  std::size_t cell_words_;
  std::size_t state_words_;
  std::vector<std::uint64_t> hashes_;  ///< Of each cell, then of each kind.
  std::vector<int> prices_;
  int largest_ = 1;
  std::vector<Level> levels_;
};

std::optional<std::vector<Row>> Peeler::try_again(const Control& control) {
  assert(layout_.areas_agree);
  if (layout_.cover.cells == 0) return std::vector<Row>();
  std::optional<Route> route = route_over(layout_, tries_++, control);
  if (!route) return std::nullopt;
  std::optional<std::vector<Row>> rows = Peeling(*this, std::move(*route)).run(control);
  if (!rows) width_ = std::min(width_ * 3 / 2, max_width_times_cells / layout_.cover.cells);
  return rows;
}

}  // namespace tessera::pack
