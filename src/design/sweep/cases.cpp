#include "design/sweep/cases.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "pack/model/layout.hpp"
#include "pack/model/limits.hpp"
#include "tessera/error.hpp"

namespace tessera::design {
namespace {

/// The choices of pieces that cover from `least` to `most` cells.
class PieceSets {
 public:
  PieceSets(const Puzzle& puzzle, int least, int most)
      : most_(most), fits_(puzzle.pieces.size() + 1) {
    for (const Piece& piece : puzzle.pieces) {
      supplies_.push_back({piece.min_count, piece.max_count, static_cast<int>(piece.cells.size())});
    }
    copies_.resize(supplies_.size());
    for (const Placement& pin : puzzle.pinned) {
      supplies_[pin.piece].min = std::max(supplies_[pin.piece].min, ++copies_[pin.piece]);
    }
    for (int area = least; area <= most; ++area) fits_.back().set(area);
    for (std::size_t kind = supplies_.size(); kind-- > 0;) {
      const pack::Supply& supply = supplies_[kind];
      for (int copies = std::min(supply.max, most / supply.size); copies >= supply.min; --copies) {
        fits_[kind] |= fits_[kind + 1] >> (std::size_t{1} * copies * supply.size);
      }
    }
  }

  /// Calls `take(copies)` for each, those with the most of the first piece first.
  template <class Take>
  void each(const Take& take, std::size_t kind = 0, int area = 0) {
    if (!fits_[kind][area]) return;
    if (kind == supplies_.size()) return take(copies_);
    const pack::Supply& supply = supplies_[kind];
    int& copies = copies_[kind];
    for (copies = std::min(supply.max, (most_ - area) / supply.size); copies >= supply.min;
         --copies) {
      each(take, kind + 1, area + copies * supply.size);
    }
  }

 private:
  int most_;
  std::vector<pack::Supply> supplies_;
  /// For each kind, the areas that the earlier ones may have.
  std::vector<std::bitset<pack::max_board_cells + 1>> fits_;
  std::vector<int> copies_;
};

[[noreturn]] void refuse_cases() {
  throw InputError(fmt::format("the sweep has more than the limit of {} rows, or of {} values",
                               max_cases, max_case_values));
}

/// The least and the most cells that pieces cover.
std::pair<int, int> areas_to_cover(const Puzzle& puzzle, const std::set<Cell>& left) {
  int cells = 0;
  int optional = 0;
  for (const BoardCell& cell : puzzle.board) {
    if (left.contains(cell.at)) continue;
    ++cells;
    optional += cell.optional ? 1 : 0;
  }
  return {cells - std::min(optional, puzzle.max_holes.value_or(unlimited)), cells};
}

/// Returns false after the last combination.
bool next_labels(const std::vector<std::vector<Cell>>& groups, std::vector<int>& labels) {
  for (std::size_t group = groups.size(); group-- > 0;) {
    if (++labels[group] < std::ssize(groups[group])) return true;
    labels[group] = 0;
  }
  return false;
}

const LabelGroup& group_named(const Puzzle& puzzle, const std::string& name) {
  std::string names;
  for (const LabelGroup& group : puzzle.label_groups) {
    if (group.name == name) return group;
    names += (names.empty() ? "" : ", ") + group.name;
  }
  throw InputError(
      fmt::format("the puzzle has no group '{}'; {}", name,
                  names.empty() ? R"(list its labels under [groups], as in month = ["Jan", "Feb"])"
                                : "it has " + names));
}

}  // namespace

Cases::Cases(const Puzzle& puzzle, const SweepOptions& options, const BoardSizes& sizes,
             const Control& control)
    : puzzle_(puzzle), options_(options), sizes_(sizes) {
  if (options.each.empty() && !options.by_pieces && sizes.names.empty()) {
    throw InputError("a sweep needs something to vary: groups, pieces or the board");
  }
  if (!options.each.empty() && !sizes.names.empty()) {
    throw InputError("groups name cells of the puzzle's own board, so its size cannot vary too");
  }
  // What is wrong with any board is wrong with the largest or the smallest, and is said at once.
  const int boards = std::max(1, static_cast<int>(sizes.names.size()));
  for (const int board : std::set{0, boards - 1}) {
    try {
      const Puzzle sized = on_board(board);
      pack::unless_stopped([&] { return pack::lay_out(sized, control); });
    } catch (const InputError& error) {
      if (sizes.names.empty()) throw;
      throw InputError(fmt::format("on {}, {}", sizes.names[board], error.what()));
    }
  }
  double combinations = 1;
  for (const std::string& name : options.each) {
    add_group(name);
    combinations *= static_cast<double>(groups_.back().size());
  }
  if (combinations > max_cases) refuse_cases();
  if (options.by_pieces) {
    varied_.resize(puzzle.pieces.size());
    std::iota(varied_.begin(), varied_.end(), 0);
    const auto is_fixed = [&](int kind) {
      return puzzle.pieces[kind].min_count == puzzle.pieces[kind].max_count;
    };
    if (!std::all_of(varied_.begin(), varied_.end(), is_fixed)) std::erase_if(varied_, is_fixed);
  }
  pack::Watch watch(control);
  for (int board = 0; board < boards; ++board) add_cases_on(board, watch);
}

void Cases::add_group(const std::string& name) {
  const LabelGroup& group = group_named(puzzle_, name);
  if (std::count(named_groups_.begin(), named_groups_.end(), &group) > 0) {
    throw InputError(fmt::format("the group '{}' is named twice", name));
  }
  if (group.labels.empty()) throw InputError(fmt::format("the group '{}' is empty", name));
  named_groups_.push_back(&group);
  std::vector<Cell>& cells = groups_.emplace_back();
  for (const std::string& label : group.labels) {
    const std::size_t before = cells.size();
    for (const BoardCell& cell : puzzle_.board) {
      if (cell.label == label) cells.push_back(cell.at);
    }
    if (cells.size() != before + 1) {
      throw InputError(fmt::format("the group '{}' has '{}', which labels {} cells and not one",
                                   name, label, cells.size() - before));
    }
  }
}

void Cases::add_cases_on(int board, pack::Watch& watch) {
  Case asked{board, std::vector<int>(groups_.size()), std::vector<int>(varied_.size())};
  const Puzzle puzzle = options_.by_pieces ? on_board(board) : Puzzle{};
  const auto add_set = [&](const std::vector<int>& copies) {
    for (std::size_t i = 0; i < varied_.size(); ++i) asked.copies[i] = copies[varied_[i]];
    add(asked);
  };
  do {
    if (!options_.by_pieces) {
      add(asked);
      continue;
    }
    std::set<Cell> left(puzzle.left_empty.begin(), puzzle.left_empty.end());
    for (std::size_t i = 0; i < groups_.size(); ++i) left.insert(groups_[i][asked.labels[i]]);
    const auto [least, most] = areas_to_cover(puzzle, left);
    PieceSets(puzzle, least, most).each(add_set);
    watch.step(puzzle.board.size() * puzzle.pieces.size());
  } while (next_labels(groups_, asked.labels));
}

void Cases::add(const Case& asked) {
  if (list_.size() == max_cases || list_.size() * varied_.size() > max_case_values) refuse_cases();
  list_.push_back(asked);
}

std::vector<SweepColumn> Cases::columns() const {
  std::vector<SweepColumn> columns;
  if (!sizes_.names.empty()) columns.push_back({SweepColumn::Kind::board, "board"});
  for (const std::string& name : options_.each) columns.push_back({SweepColumn::Kind::group, name});
  for (const int kind : varied_) {
    const std::string& name = puzzle_.pieces[kind].name;
    columns.push_back({SweepColumn::Kind::piece, name.empty() ? std::to_string(kind + 1) : name});
  }
  return columns;
}

std::vector<std::string> Cases::values_of(const Case& asked) const {
  std::vector<std::string> values;
  values.reserve(1 + groups_.size() + varied_.size());
  if (!sizes_.names.empty()) values.push_back(sizes_.names[asked.board]);
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    values.push_back(named_groups_[i]->labels[asked.labels[i]]);
  }
  for (const int copies : asked.copies) values.push_back(std::to_string(copies));
  return values;
}

Puzzle Cases::on_board(int board) const {
  Puzzle puzzle = puzzle_;
  puzzle.label_groups.clear();
  if (sizes_.names.empty()) return puzzle;
  const bool may_stay_empty =
      !puzzle.board.empty() &&
      std::all_of(puzzle.board.begin(), puzzle.board.end(), std::mem_fn(&BoardCell::optional));
  puzzle.board = sizes_.cells_of(sizes_.names[board]);
  for (BoardCell& cell : puzzle.board) cell.optional = may_stay_empty;
  return puzzle;
}

std::optional<Puzzle> Cases::puzzle_of(const Case& asked) const {
  Puzzle puzzle = on_board(asked.board);
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    const Cell cell = groups_[i][asked.labels[i]];
    for (const Placement& pin : puzzle.pinned) {
      if (std::count(pin.cells.begin(), pin.cells.end(), cell) > 0) return std::nullopt;
    }
    puzzle.left_empty.push_back(cell);
  }
  for (std::size_t i = 0; i < varied_.size(); ++i) {
    Piece& piece = puzzle.pieces[varied_[i]];
    piece.min_count = piece.max_count = asked.copies[i];
  }
  return puzzle;
}

}  // namespace tessera::design
