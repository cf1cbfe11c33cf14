#include "design/sweep/outline_graph.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "pack/search/memo/frontier.hpp"
#include "pack/search/memo/state_table.hpp"

namespace tessera::design {
namespace {

constexpr std::size_t outlines_between_reports = 1024;
/// Trying so many rows against an outline takes one unit of work.
constexpr std::size_t rows_per_work = 12;
constexpr std::size_t work_per_link = 2;

/// The same rows, where kinds of one size are one kind.
pack::Cover pooled_by_size(const pack::Cover& cover, int first_lone_kind) {
  pack::Cover pooled;
  pooled.cells = pooled.required_cells = pooled.area = cover.cells;
  pooled.kinds = cover.kinds;
  std::vector<int> pool_of(cover.kinds.size());
  for (int kind = 0; kind < std::ssize(cover.kinds); ++kind) {
    const pack::Supply& supply = cover.kinds[kind];
    int& pool = pool_of[kind] = kind < first_lone_kind && supply.max > 0 ? 0 : kind;
    while (pool < kind && (cover.kinds[pool].size != supply.size || cover.kinds[pool].max == 0)) {
      ++pool;
    }
    if (pool == kind) continue;
    pooled.kinds[pool].min += std::exchange(pooled.kinds[kind].min, 0);
    pooled.kinds[pool].max += std::exchange(pooled.kinds[kind].max, 0);
  }
  for (pack::Row row = 0; row < cover.rows(); ++row) {
    pooled.add_row(pool_of[cover.kind_of(row)], cover.cells_of(row));
  }
  return pooled;
}

/// The outlines with one first empty cell, dead ends among them, and the moves from each.
struct RawOutlines {
  struct Move {
    std::uint32_t outline;  ///< Among those of its cell.
    pack::Row row;
    int cell;
  };

  std::vector<std::uint32_t> starts = {0};
  std::vector<Move> moves;
};

std::vector<RawOutlines> explore(const pack::Cover& cover, const Spend& spend) {
  using Word = pack::Frontier::Word;
  const pack::Frontier frontier(cover);
  std::vector<int> last_cell(cover.kinds.size());
  for (pack::Row row = 0; row < cover.rows(); ++row) {
    int& last = last_cell[cover.kind_of(row)];
    last = std::max<int>(last, cover.cells_of(row).front());
  }
  // A kind of one cell that is wanted once stands for a group, whose cells may soon be passed.
  std::vector<int> urgent;
  for (int kind = 0; kind < std::ssize(cover.kinds); ++kind) {
    if (cover.kinds[kind] == pack::Supply{1, 1, 1}) urgent.push_back(kind);
  }

  std::vector<RawOutlines> raw(cover.cells);
  std::vector<pack::StateTable> tables(cover.cells + 1, pack::StateTable(frontier.key_words()));
  std::vector<Word> next(frontier.key_words());
  tables[0].add(next, pack::StateTable::hash(next), {});
  std::size_t held_bytes = 0;
  for (int cell = 0; cell < cover.cells; ++cell) {
    const pack::Frontier::Moves moves = frontier.moves_at(cell);
    RawOutlines& here = raw[cell];
    const auto keep = [&](std::size_t move, int to) {
      for (const int kind : urgent) {
        const bool is_past = to > last_cell[kind] && to < cover.cells;
        if (is_past && frontier.copies_used(next.data(), kind) == 0) return;
      }
      const std::size_t outline = tables[to].add(next, pack::StateTable::hash(next), {});
      here.moves.push_back({static_cast<std::uint32_t>(outline), moves.rows[move], to});
    };
    std::size_t move_bytes = 0;
    for (std::size_t first = 0; first < tables[cell].size(); first += outlines_between_reports) {
      const std::size_t end = std::min(first + outlines_between_reports, tables[cell].size());
      const std::size_t before = here.moves.size();
      for (std::size_t outline = first; outline < end; ++outline) {
        frontier.each_move(moves, tables[cell].key(outline).data(), next.data(), keep);
        here.starts.push_back(static_cast<std::uint32_t>(here.moves.size()));
      }
      move_bytes = here.moves.capacity() * sizeof(RawOutlines::Move) +
                   here.starts.capacity() * sizeof(std::uint32_t);
      std::size_t bytes = held_bytes + move_bytes;
      for (int ahead = cell; ahead <= cover.cells; ++ahead) bytes += tables[ahead].bytes();
      spend((end - first) * moves.rows.size() / rows_per_work +
                (here.moves.size() - before) * work_per_link,
            bytes);
    }
    held_bytes += move_bytes;
    tables[cell] = pack::StateTable(frontier.key_words());
  }
  return raw;
}

}  // namespace

OutlineGraph::OutlineGraph(const pack::Cover& cover, int first_lone_kind, const Spend& spend)
    : ends_(cover.cells + 2) {
  constexpr Outline dead_end = std::numeric_limits<Outline>::max();
  std::vector<RawOutlines> raw = explore(pooled_by_size(cover, first_lone_kind), spend);
  std::vector<std::vector<Outline>> numbers(cover.cells + 1);
  numbers[cover.cells] = {0};
  after_.starts.push_back(0);
  ends_[cover.cells] = 1;
  for (int cell = cover.cells; cell-- > 0;) {
    const RawOutlines here = std::move(raw[cell]);
    Outline end = ends_[cell + 1];
    for (std::size_t outline = 0; outline + 1 < here.starts.size(); ++outline) {
      for (std::size_t i = here.starts[outline]; i < here.starts[outline + 1]; ++i) {
        const RawOutlines::Move& move = here.moves[i];
        const Outline to = numbers[move.cell][move.outline];
        if (to == dead_end) continue;
        after_.links.push_back({to, move.row});
        longest_link_ = std::max(longest_link_, move.cell - cell);
      }
      const bool lives = after_.links.size() > after_.starts.back();
      numbers[cell].push_back(lives ? end++ : dead_end);
      if (lives) after_.starts.push_back(static_cast<std::uint32_t>(after_.links.size()));
    }
    ends_[cell] = end;
    spend(here.moves.size() / 4, bytes());
  }
  link_backwards();
}

void OutlineGraph::link_backwards() {
  before_.starts.assign(after_.starts.size(), 0);
  for (const Link& link : after_.links) ++before_.starts[link.outline];
  std::partial_sum(before_.starts.begin(), before_.starts.end(), before_.starts.begin());
  before_.links.resize(after_.links.size());
  for (Outline outline = 0; outline < outlines(); ++outline) {
    for (const Link& link : after(outline)) {
      before_.links[--before_.starts[link.outline]] = {outline, link.row};
    }
  }
}

std::size_t OutlineGraph::bytes() const {
  return 2 * (after_.links.size() * sizeof(Link) + after_.starts.size() * sizeof(std::uint32_t));
}

}  // namespace tessera::design
