#include "pack/search/clusters/clusters.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <functional>
#include <mutex>
#include <utility>

#include "core/random.hpp"
#include "pack/search/clusters/hands.hpp"

namespace tessera::pack {
namespace {

constexpr int probes = 64;
/// What a cluster costs besides the rows that it looks at.
constexpr std::uint64_t steps_per_cluster = 10;

/// Up to 64 neighbouring rows.
struct RowSet {
  std::size_t word;
  std::uint64_t bits;
};

/// The rows that use up so many copies of one kind.
struct Sort {
  int kind;
  int copies;
  std::vector<std::vector<RowSet>> on_cell;
};

/// What all threads read.
struct Board {
  const Cover& cover;
  Hands hands;
  std::vector<Sort> sorts = {};
  std::vector<Opening> rows = {};  ///< Of the pieces, as far as their supplies allow.
  std::vector<CellIndex> required = {};
};

Sort& sort_of(Board& board, int kind, int copies) {
  for (Sort& sort : board.sorts) {
    if (sort.kind == kind && sort.copies == copies) return sort;
  }
  board.sorts.push_back({kind, copies, std::vector<std::vector<RowSet>>(board.cover.cells)});
  return board.sorts.back();
}

Board board_of(const Cover& cover, const Control& control) {
  Watch watch(control);
  Board board{cover, Hands(cover)};
  std::vector<bool> optional(cover.cells);
  for (Row row = 0; row < cover.rows(); ++row) {
    const int kind = cover.kind_of(row);
    if (kind == board.hands.kinds()) optional[cover.cells_of(row).front()] = true;
    if (kind == board.hands.kinds() || cover.copies_of(row) > cover.kinds[kind].max) continue;
    watch.step(cover.cells_of(row).size());
    board.rows.push_back({row});
    Sort& sort = sort_of(board, kind, cover.copies_of(row));
    for (const CellIndex cell : cover.cells_of(row)) {
      std::vector<RowSet>& sets = sort.on_cell[cell];
      if (sets.empty() || sets.back().word != row / 64) sets.push_back({row / 64, 0});
      sets.back().bits |= std::uint64_t{1} << (row % 64);
    }
  }
  for (int cell = 0; cell < cover.cells; ++cell) {
    if (!optional[cell]) board.required.push_back(static_cast<CellIndex>(cell));
  }
  return board;
}

/// A cluster, but for the cells that it blocks.
struct Cluster {
  int sums;  ///< Its first kind; for one that begins by covering the required cells, the hole.
  int hand;
  std::int64_t weight;
  bool covering;  ///< Its rows so far are a packing, and some required cell may still be empty.
};

/// A cluster's blocked cells are the first `kept` of its parent's, and then those of `row`.
struct Child {
  Cluster cluster;
  std::size_t kept;
  Row row;
};

/// Adds up clusters on one thread. Throws Stopped.
class Grower {
 public:
  Grower(const Board& board, const Control& control)
      : sums(board.hands.kinds() + 1, Hands::Sums(board.hands.count())),
        board_(board),
        watch_(control) {}

  /// `no_row` begins with the required cells.
  void grow_from(const Opening& first) { grow(0, begin(first)); }

  /// Estimates the steps of `grow_from` on one random path, but gives up past `max_steps`.
  double probe(const Opening& first, double max_steps, Random& random) {
    double estimate = 0;
    double clusters = 1;
    std::vector<Child> children;
    for (Cluster cluster = begin(first); estimate <= max_steps; children.clear()) {
      const std::uint64_t before = steps;
      expand(frames_[0], cluster, [&](const Child& child) { children.push_back(child); });
      estimate += clusters * static_cast<double>(steps - before);
      if (children.empty()) break;
      const Child& child = children[random.below(static_cast<int>(children.size()))];
      clusters *= static_cast<double>(children.size());
      cluster = child.cluster;
      frames_[0].blocked.resize(child.kept);
      block(frames_[0], child.row);
    }
    return estimate;
  }

  std::vector<Hands::Sums> sums;
  std::uint64_t steps = 0;

 private:
  struct Frame {
    std::vector<CellIndex> blocked;
    std::vector<std::uint64_t> seen;  ///< A bit for each row; all clear between uses.
  };

  Frame& frame_at(std::size_t depth) {
    if (depth == frames_.size()) frames_.emplace_back().seen.resize(board_.cover.rows() / 64 + 1);
    return frames_[depth];
  }

  void block(Frame& frame, Row row) const {
    for (const CellIndex cell : board_.cover.cells_of(row)) frame.blocked.push_back(cell);
  }

  Cluster begin(const Opening& first) {
    frame_at(0).blocked.clear();
    if (first.row == no_row) return {board_.hands.kinds(), 0, 1, true};
    block(frames_[0], first.row);
    const int kind = board_.cover.kind_of(first.row);
    const int copies = board_.cover.copies_of(first.row);
    return {kind, board_.hands.with(0, kind, copies), std::int64_t{first.weight} * copies, false};
  }

  void grow(std::size_t depth, const Cluster& cluster) {
    Frame& frame = frames_[depth];
    Frame& below = frame_at(depth + 1);
    expand(frame, cluster, [&](const Child& child) {
      below.blocked.assign(frame.blocked.begin(), frame.blocked.begin() + child.kept);
      block(below, child.row);
      grow(depth + 1, child.cluster);
    });
  }

  /// Adds the first required cell that is still empty, and returns whether there was one.
  bool block_required_cell(std::vector<CellIndex>& blocked) const {
    const auto empty = std::find_if(board_.required.begin(), board_.required.end(), [&](auto cell) {
      return std::find(blocked.begin(), blocked.end(), cell) == blocked.end();
    });
    if (empty != board_.required.end()) blocked.push_back(*empty);
    return empty != board_.required.end();
  }

  /// Adds the cluster to its sum, and with it those children that can grow no further. Calls
  /// `take(child)` for the others.
  template <class Take>
  void expand(Frame& frame, Cluster cluster, Take take) {
    Hands::Sums& sum = sums[cluster.sums];
    const int first_kind = cluster.sums == board_.hands.kinds() ? 0 : cluster.sums;
    cluster.covering = cluster.covering && block_required_cell(frame.blocked);
    if (!cluster.covering) {
      sum[cluster.hand] += cluster.weight;
      cluster.weight = -cluster.weight;
    }
    steps += steps_per_cluster;
    for (const Sort& sort : board_.sorts) {
      Cluster next = cluster;
      next.hand = board_.hands.with(cluster.hand, sort.kind, sort.copies);
      if (sort.kind < first_kind || next.hand == Hands::none) continue;
      if (!next.covering && board_.hands.last_open_kind(next.hand) < first_kind) {
        std::int64_t rows = 0;
        each_row_set(sort, frame,
                     [&](std::size_t, RowSet set) { rows += std::popcount(set.bits); });
        sum[next.hand] += next.weight * rows;
        continue;
      }
      each_row_set(sort, frame, [&](std::size_t place, RowSet set) {
        if (next.covering && place + 1 < frame.blocked.size()) return;
        for (; set.bits != 0; set.bits &= set.bits - 1) {
          take(Child{next, place, static_cast<Row>(set.word * 64 + std::countr_zero(set.bits))});
        }
      });
    }
  }

  /// Calls `take(place, rows)` for the rows whose first blocked cell is at each place in turn.
  template <class Take>
  void each_row_set(const Sort& sort, Frame& frame, Take take) {
    std::uint64_t* seen = frame.seen.data();
    for (std::size_t place = 0; place < frame.blocked.size(); ++place) {
      for (const auto [word, bits] : sort.on_cell[frame.blocked[place]]) {
        take(place, RowSet{word, bits & ~seen[word]});
        seen[word] |= bits;
      }
    }
    std::size_t sets = frame.blocked.size();
    for (const CellIndex cell : frame.blocked) {
      sets += sort.on_cell[cell].size();
      for (const RowSet& set : sort.on_cell[cell]) seen[set.word] = 0;
    }
    steps += sets;
    watch_.step(sets + 1);
  }

  const Board& board_;
  Watch watch_;
  std::deque<Frame> frames_;  ///< By depth.
};

MemoCount add_up(const Board& board, std::vector<Opening> firsts, double max_steps,
                 const Control& control) {
  std::erase_if(firsts, [&](const Opening& first) {
    return board.cover.kinds[board.cover.kind_of(first.row)].max == 0;
  });
  firsts.insert(firsts.begin(), Opening{});
  Grower all(board, control);
  std::mutex mutex;
  std::size_t next = 0;
  run_workers(std::min<std::size_t>(thread_count(control), firsts.size()), [&](unsigned) {
    Grower grower(board, control);
    std::unique_lock lock(mutex);
    while (next < firsts.size() && static_cast<double>(all.steps) <= max_steps) {
      const Opening& first = firsts[next++];
      lock.unlock();
      grower.grow_from(first);
      lock.lock();
      all.steps += std::exchange(grower.steps, 0);
      const double fraction = static_cast<double>(next) / static_cast<double>(firsts.size());
      if (control.on_progress) control.on_progress({fraction, all.steps, 0});
    }
    for (std::size_t i = 0; i < all.sums.size(); ++i) {
      Hands::Sums& sum = all.sums[i];
      std::transform(sum.begin(), sum.end(), grower.sums[i].begin(), sum.begin(), std::plus());
    }
  });
  if (next < firsts.size()) return {{}, false, all.steps};
  Watch watch(control);
  return {board.hands.solutions(all.sums, watch), true, all.steps};
}

}  // namespace

bool is_nearly_empty(const Cover& cover) {
  std::int64_t copies = 0;
  for (const Supply& supply : cover.kinds) copies += supply.max;
  return cover.kinds.back().min > copies - cover.kinds.back().max;
}

std::optional<double> cluster_steps(const Cover& cover, double max_steps, const Control& control) {
  if (!Hands::are_few(cover)) return std::nullopt;
  const Board board = board_of(cover, control);
  Grower grower(board, control);
  Random random(0);
  const double rows_per_probe = static_cast<double>(board.rows.size()) / probes;
  double steps = 0;
  for (std::size_t probe = 0; probe < probes && steps <= max_steps; ++probe) {
    steps += grower.probe({}, max_steps * probes, random) / probes;
    if (board.rows.empty()) continue;
    const Opening& first = board.rows[(2 * probe + 1) * board.rows.size() / 2 / probes];
    steps += grower.probe(first, max_steps / rows_per_probe, random) * rows_per_probe;
  }
  return steps <= max_steps ? std::optional(steps) : std::nullopt;
}

MemoCount count_by_clusters(const Cover& cover, std::span<const Opening> first_rows,
                            double max_steps, const Control& control) {
  const auto count = [&] {
    const Board board = board_of(cover, control);
    if (first_rows.empty()) first_rows = board.rows;
    return add_up(board, {first_rows.begin(), first_rows.end()}, max_steps, control);
  };
  return unless_stopped(count).value_or(MemoCount{});
}

}  // namespace tessera::pack
