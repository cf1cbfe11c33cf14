#include "pack/search/first/scout.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <tuple>
#include <utility>

#include "core/jobs.hpp"
#include "pack/search/memo/state_table.hpp"

namespace tessera::pack {
namespace {

using Word = Frontier::Word;

constexpr std::size_t first_width = 8;
constexpr std::size_t widening = 3;
/// Bounds the widths at all cells, added up, and so the memory. It is fixed so that answers are.
constexpr std::size_t max_links = std::size_t{1} << 22;
constexpr std::uint64_t moves_between_polls = 20'000;

// A packing costs the length of the edge round its empty cells, since a ragged edge is hard to
// fill. Holes cost more, and an awkward piece earns a reward for being out of the way.
constexpr int scouted_side_cost = 16;
constexpr int hole_cost = 96;
constexpr int reward_per_side = 32;
constexpr int reward_per_halving = 16;
/// For a kind whose copies are all used before any of the board is: they should go at its pace.
constexpr int haste_cost = 110;

}  // namespace

/// One beam search.
class Beam {
 public:
  explicit Beam(Scout& scout)
      : scout_(scout), key_words_(scout.frontier_.key_words()), buckets_(scout.cover_.cells + 1) {
    for (int cell = 0; cell <= scout.cover_.cells; ++cell) {
      buckets_[cell].width = width_at(cell, scout.cover_.cells, scout.width_);
    }
  }

  std::optional<std::vector<Row>> run(const Control& control) {
    add(0, {}, std::vector<Word>(key_words_));
    const Bucket& solutions = buckets_.back();
    for (int cell = 0; cell < scout_.cover_.cells && solutions.partials.empty(); ++cell) {
      if (!buckets_[cell].partials.empty() && !extend(cell, control)) return std::nullopt;
    }
    if (solutions.partials.empty()) return std::nullopt;
    std::vector<Row> rows;
    for (Link link = solutions.partials.front().link; link.before != none;
         link = trail_[link.before]) {
      rows.push_back(link.row);
    }
    return rows;
  }

 private:
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  struct Link {
    std::uint32_t before = none;  ///< In the trail.
    Row row = 0;
  };

  struct Partial {
    int cost = 0;
    Link link;
    std::uint64_t hash = 0;
    std::size_t key = 0;  ///< Where it begins in the bucket's keys.
  };

  /// The partial packings with one first empty cell.
  struct Bucket {
    std::vector<Partial> partials;
    std::vector<Word> keys;
    std::size_t width = 0;
    int cutoff = std::numeric_limits<int>::max();
  };

  void add(int cell, Partial partial, const std::vector<Word>& key) {
    Bucket& bucket = buckets_[cell];
    if (partial.cost > bucket.cutoff) return;
    partial.hash = StateTable::hash(key);
    partial.key = bucket.keys.size();
    bucket.partials.push_back(partial);
    bucket.keys.insert(bucket.keys.end(), key.begin(), key.end());
    if (bucket.partials.size() > 2 * bucket.width) keep_cheapest(bucket);
  }

  void keep_cheapest(Bucket& bucket) const {
    pack::keep_cheapest(bucket, [](const Partial& partial) {
      return std::tie(partial.cost, partial.hash, partial.key);
    });
    std::vector<Word> keys;
    for (Partial& partial : bucket.partials) {
      const auto key = bucket.keys.begin() + std::exchange(partial.key, keys.size());
      keys.insert(keys.end(), key, key + key_words_);
    }
    bucket.keys = std::move(keys);
  }

  bool may_go_on(const Control& control) {
    if (scout_.moves_ < next_poll_) return true;
    next_poll_ = scout_.moves_ + moves_between_polls;
    if (control.on_progress) control.on_progress({std::nullopt, scout_.moves_, 0});
    return scout_.moves_ < scout_.max_moves_ && !must_stop(control);
  }

  /// False if the search must end.
  bool extend(int cell, const Control& control) {
    keep_cheapest(buckets_[cell]);
    const Bucket bucket = std::move(buckets_[cell]);
    const Frontier::Moves moves = scout_.frontier_.moves_at(cell);
    std::vector<std::vector<CellIndex>> borders(moves.rows.size());
    std::vector<Word> next(key_words_);
    for (const Partial& partial : bucket.partials) {
      if (!may_go_on(control)) return false;
      const Word* key = &bucket.keys[partial.key];
      const auto link = static_cast<std::uint32_t>(trail_.size());
      trail_.push_back(partial.link);
      scout_.frontier_.each_move(moves, key, next.data(), [&](std::size_t move, int next_cell) {
        const Row row = moves.rows[move];
        if (borders[move].empty()) borders[move] = scout_.border_of(row);
        int cost = partial.cost + scout_.cost_of_kind(scout_.cover_.kind_of(row), cell, key);
        for (const int beside : borders[move]) {
          cost += beside > cell && scout_.frontier_.is_empty(key, beside - cell)
                      ? 2 * scouted_side_cost
                      : 0;
        }
        add(next_cell, {cost, {link, row}}, next);
        ++scout_.moves_;
      });
    }
    return true;
  }

  Scout& scout_;
  int key_words_;
  std::vector<Bucket> buckets_;
  std::vector<Link> trail_;
  std::uint64_t next_poll_ = 0;
};

Scout::Scout(const Cover& cover, int hole_kind, std::uint64_t max_moves)
    : cover_(cover),
      hole_kind_(hole_kind),
      max_moves_(max_moves),
      frontier_(cover),
      neighbours_(neighbours_of(cover)),
      kind_costs_(cover.kinds.size()) {
  int cell_sides = 4;
  for (const std::vector<CellIndex>& beside : neighbours_) {
    if (beside.size() > 4) cell_sides = std::max({cell_sides, 6, static_cast<int>(beside.size())});
  }

  std::vector<int> sides(cover.kinds.size());
  std::vector<unsigned> rows(cover.kinds.size());
  for (Row row = 0; row < cover.rows(); ++row) {
    if (rows[cover.kind_of(row)]++ > 0) continue;
    int& exposed = sides[cover.kind_of(row)];
    exposed = static_cast<int>(border_of(row).size());
    for (const CellIndex cell : cover.cells_of(row))
      exposed += cell_sides - std::ssize(neighbours_[cell]);
  }

  // Rewards average to nothing over the pieces' area, or they would favour reaching far ahead.
  const auto reward = [&](int kind) {
    const int halvings = static_cast<int>(std::bit_width(cover.rows() / std::max(1U, rows[kind])));
    return reward_per_side * sides[kind] + reward_per_halving * halvings;
  };
  std::int64_t total_reward = 0;
  std::int64_t total_area = 1;
  for (int kind = 0; kind < hole_kind; ++kind) {
    total_reward += std::int64_t{cover.kinds[kind].min} * reward(kind);
    total_area += cover.kinds[kind].min * cover.kinds[kind].size;
  }
  for (int kind = 0; kind <= hole_kind; ++kind) {
    const Supply& supply = cover.kinds[kind];
    kind_costs_[kind] = -scouted_side_cost * sides[kind];
    if (kind == hole_kind) {
      kind_costs_[kind] += hole_cost;
    } else if (supply.min > 0) {
      kind_costs_[kind] -= reward(kind) - total_reward * supply.size / total_area;
    }
  }
}

int Scout::cost_of_kind(int kind, int cell, const Word* key) const {
  const int copies = cover_.kinds[kind].min;
  if (copies < 2 || kind == hole_kind_) return kind_costs_[kind];
  const int used = std::min(copies, frontier_.copies_used(key, kind));
  return kind_costs_[kind] + haste_cost * used / copies - haste_cost * cell / cover_.cells;
}

/// The cells beside a row, once for each side that they share with it.
std::vector<CellIndex> Scout::border_of(Row row) const {
  const std::span<const CellIndex> cells = cover_.cells_of(row);
  std::vector<CellIndex> border;
  for (const CellIndex cell : cells) {
    for (const CellIndex beside : neighbours_[cell]) {
      if (!std::binary_search(cells.begin(), cells.end(), beside)) border.push_back(beside);
    }
  }
  return border;
}

bool Scout::can_widen() const {
  const int cells = std::max(cover_.cells, 128);
  std::size_t links = 0;
  for (int cell = 0; cell < cells; ++cell) links += width_at(cell, cells, width_ * widening);
  return links <= max_links && moves_ < max_moves_;
}

std::optional<std::vector<Row>> Scout::try_wider(const Control& control) {
  width_ = std::max(first_width, width_ * widening);
  return Beam(*this).run(control);
}

}  // namespace tessera::pack
