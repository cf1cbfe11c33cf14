#include "design/sweep/sorter.hpp"

#include <algorithm>
#include <bit>
#include <set>

// A cell that is left empty is covered by a piece of one cell, of a kind for its group. Each
// outline then gets a list of the paths that reach it, sorted by what they have used. Where every
// supply is exact, lists grow from both ends and meet in the middle, which keeps them short.

namespace tessera::design {
namespace {

/// What a path has used, as fields that add up: a cell of each group, then the copies of each kind.
using Usage = std::uint64_t;

struct Paths {
  Usage usage;
  std::uint64_t ways;
};

struct PastSixtyFourBits {};

constexpr std::uint64_t paths_per_work = 3;
constexpr std::uint64_t paths_between_reports = 100'000;

void add_ways(std::uint64_t& sum, std::uint64_t ways) {
  if (__builtin_add_overflow(sum, ways, &sum)) throw PastSixtyFourBits{};
}

/// Where the fields of a Usage lie. A kind's field starts so high that one copy too many carries
/// into a guard bit above it.
struct UsageFields {
  struct Field {
    int shift = 0;
    int width = 0;

    [[nodiscard]] int read(Usage usage) const {
      return (usage >> shift) & ((Usage{1} << width) - 1);
    }
  };

  Field add_field(int most, int spare_bits) {
    const Field field{bits, static_cast<int>(std::bit_width(static_cast<unsigned>(most)))};
    bits += field.width + spare_bits;
    if (bits >= 64) throw PastSixtyFourBits{};
    return field;
  }

  void count_kind(int kind, const pack::Supply& supply) {
    const Field field = kinds[kind] = add_field(supply.max, 1);
    const Usage guard = Usage{1} << (field.shift + field.width);
    guards |= guard;
    nothing += guard - (Usage{1} * (supply.max + 1) << field.shift);
    everything += Usage{1} * supply.max << field.shift;
    is_exact &= supply.min == supply.max;
  }

  [[nodiscard]] int copies(Usage usage, int kind) const {
    return kinds[kind].read(usage - nothing);
  }

  std::vector<Field> groups;
  std::vector<Field> kinds;
  int bits = 0;
  int group_bits = 0;
  Usage guards = 0;
  Usage nothing = 0;     ///< The usage of the empty path.
  Usage everything = 0;  ///< What all copies add to it.
  bool is_exact = true;
};

/// Adds up paths of equal usage.
class PathMerger {
 public:
  void reset(std::size_t most) {
    paths_.clear();
    shift_ = 64 - static_cast<int>(std::bit_width(2 * most + 1));
    slots_.assign(std::size_t{1} << (64 - shift_), 0);
  }

  void add(Usage usage, std::uint64_t ways) {
    std::size_t slot = slot_of(usage);
    for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
      Paths& known = paths_[slots_[slot] - 1];
      if (known.usage == usage) return add_ways(known.ways, ways);
    }
    paths_.push_back({usage, ways});
    slots_[slot] = static_cast<std::uint32_t>(paths_.size());
  }

  [[nodiscard]] const std::vector<Paths>& paths() const { return paths_; }

 private:
  [[nodiscard]] std::size_t slot_of(Usage usage) const {
    return (usage * 0x9e3779b97f4a7c15) >> shift_;
  }

  std::vector<Paths> paths_;
  std::vector<std::uint32_t> slots_;  ///< An index from 1, or 0.
  int shift_ = 63;
};

class PathLister {
 public:
  PathLister(const OutlineGraph& graph, int cells, const UsageFields& fields,
             const std::vector<Usage>& usage_of_row, const Spend& spend)
      : graph_(graph),
        cells_(cells),
        fields_(fields),
        usage_of_row_(usage_of_row),
        spend_(spend),
        lists_(graph.outlines()),
        bytes_(graph.bytes() + lists_.size() * sizeof(std::vector<Paths>)) {}

  /// The whole paths that use no kind too often. `cases` is no less than how many differ.
  std::vector<Paths> whole_paths(std::size_t cases) {
    if (graph_.outlines() == 1) return {};
    lists_.front() = lists_.back() = {{fields_.nothing, 1}};
    int forward = 1;
    int backward = cells_;
    for (std::uint64_t ahead = 0, behind = 0; forward < backward;) {
      if (!fields_.is_exact || ahead <= behind) {
        forget(forward - graph_.longest_link() - 1);
        ahead += list_at(forward++, &OutlineGraph::before);
      } else {
        forget(backward + graph_.longest_link());
        behind += list_at(--backward, &OutlineGraph::after);
      }
    }
    if (fields_.is_exact) return meet_at(backward, cases);
    list_at(cells_, &OutlineGraph::before);
    return std::move(lists_.front());
  }

 private:
  using Outline = OutlineGraph::Outline;
  using Side = std::span<const OutlineGraph::Link> (OutlineGraph::*)(Outline) const;

  /// Returns how many paths it looked at.
  std::uint64_t list_at(int cell, Side side) {
    std::uint64_t looked_at = 0;
    const auto [first, end] = graph_.at_cell(cell);
    for (Outline outline = first; outline < end; ++outline) {
      std::size_t most = 0;
      for (const auto& link : (graph_.*side)(outline)) most += lists_[link.outline].size();
      merger_.reset(most);
      for (const auto& [from, row] : (graph_.*side)(outline)) {
        const Usage added = usage_of_row_[row];
        for (const auto& [usage, ways] : lists_[from]) {
          if (((usage + added) & fields_.guards) == 0) merger_.add(usage + added, ways);
        }
      }
      lists_[outline] = merger_.paths();
      bytes_ += lists_[outline].size() * sizeof(Paths);
      looked_at += most;
      report(most + 8);
    }
    return looked_at;
  }

  /// Joins the paths on each link that passes `cut` with those that use just what they leave.
  std::vector<Paths> meet_at(int cut, std::size_t cases) {
    const auto copies_of = [shift = fields_.group_bits](Usage usage) { return usage >> shift; };
    const auto has_fewer = [&](const Paths& paths, Usage copies) {
      return copies_of(paths.usage) < copies;
    };
    const Usage both = copies_of(2 * fields_.nothing + fields_.everything);
    const Outline first_ahead = graph_.at_cell(cut).second;
    merger_.reset(cases);
    const int last_cell = std::min(cells_, cut + graph_.longest_link() - 1);
    for (Outline outline = graph_.at_cell(last_cell).first; outline < first_ahead; ++outline) {
      std::vector<Paths>& rests = lists_[outline];
      std::sort(rests.begin(), rests.end(),
                [](const Paths& a, const Paths& b) { return a.usage < b.usage; });
      std::uint64_t looked_at = rests.size();
      for (const auto& [from, row] : graph_.before(outline)) {
        if (from < first_ahead || rests.empty()) continue;
        looked_at += lists_[from].size();
        for (const auto& [before, ways] : lists_[from]) {
          const Usage usage = before + usage_of_row_[row];
          if ((usage & fields_.guards) != 0) continue;
          const Usage wanted = both - copies_of(usage);
          auto rest = std::lower_bound(rests.begin(), rests.end(), wanted, has_fewer);
          for (; rest != rests.end() && copies_of(rest->usage) == wanted; ++rest, ++looked_at) {
            std::uint64_t product = 0;
            if (__builtin_mul_overflow(ways, rest->ways, &product)) throw PastSixtyFourBits{};
            merger_.add(usage + rest->usage - fields_.nothing, product);
          }
        }
      }
      report(2 * looked_at);
    }
    return merger_.paths();
  }

  void forget(int cell) {
    if (cell <= 0 || cell >= cells_) return;
    const auto [first, end] = graph_.at_cell(cell);
    for (Outline outline = first; outline < end; ++outline) {
      bytes_ -= std::exchange(lists_[outline], {}).size() * sizeof(Paths);
    }
  }

  void report(std::uint64_t paths) {
    unreported_ += paths;
    if (unreported_ < paths_between_reports) return;
    spend_(std::exchange(unreported_, 0) / paths_per_work, bytes_);
  }

  const OutlineGraph& graph_;
  int cells_;
  const UsageFields& fields_;
  const std::vector<Usage>& usage_of_row_;
  const Spend& spend_;
  std::vector<std::vector<Paths>> lists_;  ///< By outline: the paths to it, or else from it.
  std::size_t bytes_;
  PathMerger merger_;
  std::uint64_t unreported_ = 0;
};

bool has_cells_of_its_own(const pack::Layout& layout,
                          const std::vector<std::vector<Cell>>& groups) {
  std::set<Cell> free;
  for (const BoardCell& cell : layout.board) free.insert(cell.at);
  return std::all_of(groups.begin(), groups.end(), [&](const std::vector<Cell>& group) {
    return std::all_of(group.begin(), group.end(), [&](Cell cell) { return free.erase(cell) > 0; });
  });
}

SortedSolutions sorted_solutions(const pack::Layout& layout,
                                 const std::vector<std::vector<Cell>>& groups,
                                 const std::vector<int>& varied_pieces, const Spend& spend) {
  pack::Cover cover = layout.cover;
  cover.kinds = layout.as_stated;
  UsageFields fields;
  std::vector<Usage> usage_of_row(cover.rows());
  std::size_t cases = 1;
  for (const std::vector<Cell>& group : groups) {
    cases *= group.size();
    fields.groups.push_back(fields.add_field(static_cast<int>(group.size()) - 1, 0));
    cover.kinds.push_back({1, 1, 1});
    for (std::size_t label = 0; label < group.size(); ++label) {
      const int number = layout.open.find(group[label]);
      if (number == geometry::Region::outside) continue;
      const auto cell = static_cast<pack::CellIndex>(number);
      cover.add_row(static_cast<int>(cover.kinds.size()) - 1, {&cell, 1});
      usage_of_row.push_back(Usage{label} << fields.groups.back().shift);
    }
  }
  fields.group_bits = fields.bits;
  if (!cover.narrow_supplies()) return {};

  // The graph itself sees to the holes and the groups.
  fields.kinds.resize(cover.kinds.size());
  for (int kind = 0; kind < layout.hole_kind(); ++kind) {
    const bool matters = cover.kinds[kind].min > 0 || cover.can_run_out(kind) ||
                         std::binary_search(varied_pieces.begin(), varied_pieces.end(), kind);
    if (!matters || cover.kinds[kind].max == 0) continue;
    fields.count_kind(kind, cover.kinds[kind]);
    std::fill_n(usage_of_row.begin() + layout.first_row[kind], layout.rows_of_kind(kind),
                Usage{1} << fields.kinds[kind].shift);
  }

  const OutlineGraph graph(cover, layout.hole_kind(), spend);
  std::vector<int> pins(layout.hole_kind());
  for (const Placement& pin : layout.pinned) ++pins[pin.piece];
  SortedSolutions sorted;
  for (const auto& [usage, ways] :
       PathLister(graph, cover.cells, fields, usage_of_row, spend).whole_paths(cases)) {
    bool has_all = true;
    for (int kind = 0; kind < layout.hole_kind(); ++kind) {
      has_all &= fields.copies(usage, kind) >= cover.kinds[kind].min;
    }
    if (!has_all) continue;
    std::vector<int> key;
    key.reserve(groups.size() + varied_pieces.size());
    for (const UsageFields::Field& field : fields.groups) key.push_back(field.read(usage));
    for (const int kind : varied_pieces) key.push_back(pins[kind] + fields.copies(usage, kind));
    add_ways(sorted[key], ways);
  }
  return sorted;
}

}  // namespace

std::optional<SortedSolutions> sort_solutions(const pack::Layout& layout,
                                              const std::vector<std::vector<Cell>>& groups,
                                              const std::vector<int>& varied_pieces,
                                              const Spend& spend) {
  if (layout.cover.cells <= std::ssize(groups) || !has_cells_of_its_own(layout, groups)) {
    return std::nullopt;
  }
  try {
    return sorted_solutions(layout, groups, varied_pieces, spend);
  } catch (const PastSixtyFourBits&) {
    return std::nullopt;
  }
}

}  // namespace tessera::design
