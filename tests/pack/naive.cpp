#include "pack/naive.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include "pack/naive_space.hpp"

namespace tessera::test {
namespace {

using Cells = std::vector<Cell>;
using Paint = std::map<Cell, int>;  ///< The colour that pieces put on each cell.

/// The rules of one puzzle.
struct Rules {
  const Puzzle& puzzle;
  std::map<Cell, BoardCell> board;  ///< Without left cells.
  bool solid = false;
  Packing pins;
  std::vector<std::map<Cells, std::set<Paint>>>
      placements;  ///< By kind, pinned cells not set apart.

  explicit Rules(const Puzzle& of) : puzzle(of), solid(is_solid(of)), pins(packing_of(of.pinned)) {
    for (const BoardCell& cell : puzzle.board) board[cell.at] = cell;
    for (const Cell cell : puzzle.left_empty) board.erase(cell);
    for (const Piece& piece : puzzle.pieces) placements.push_back(placements_of(piece));
  }

  [[nodiscard]] Cells cells() const {
    Cells all;
    for (const auto& [at, cell] : board) all.push_back(at);
    return all;
  }

  [[nodiscard]] bool may_cover(int colour, Cell cell) const {
    const std::pair colours(colour, board.at(cell).colour);
    return colours.first == 0 || colours.second == 0 ||
           std::count(puzzle.colour_pairs.begin(), puzzle.colour_pairs.end(), colours) > 0;
  }

  [[nodiscard]] std::map<Cells, std::set<Paint>> placements_of(const Piece& piece) const {
    Moves moves = !solid && piece.turn == Turn::flip ? Moves::reflections_too : Moves::rotations;
    if (piece.turn == Turn::fixed) moves = Moves::slides;
    std::map<Cells, std::set<Paint>> found;
    for (Cells list : congruent_lists(puzzle.grid, piece.cells, cells(), solid, moves)) {
      Paint paint;
      bool allowed = true;
      for (std::size_t i = 0; i < list.size(); ++i) {
        paint[list[i]] = piece.colours.empty() ? 0 : piece.colours[i];
        allowed = allowed && may_cover(paint[list[i]], list[i]);
      }
      std::sort(list.begin(), list.end());
      if (allowed) found[list].insert(paint);
    }
    return found;
  }

  [[nodiscard]] std::string fault_in(const Packing& packing) const {
    std::map<Cell, BoardCell> empty = board;
    std::vector<int> copies(puzzle.pieces.size());
    for (const auto& [kind, cells] : packing) {
      if (!placements.at(kind).contains(cells)) return "a piece lies as it may not";
      for (const Cell cell : cells) {
        if (empty.erase(cell) == 0) return "pieces overlap";
      }
      ++copies[kind];
    }
    for (std::size_t kind = 0; kind < copies.size(); ++kind) {
      const Piece& piece = puzzle.pieces[kind];
      if (copies[kind] < piece.min_count || copies[kind] > piece.max_count) return "a wrong count";
    }
    for (const auto& [at, cell] : empty) {
      if (!cell.optional) return "a cell is not covered";
    }
    if (std::ssize(empty) > puzzle.max_holes.value_or(INT_MAX)) return "too many holes";
    return std::includes(packing.begin(), packing.end(), pins.begin(), pins.end()) ? ""
                                                                                   : "a lost pin";
  }
};

/// Decides each cell in reading order: it is covered already, stays empty, or starts a piece.
struct Search {
  const Rules& rules;
  int steps_left;
  Packing packing = {};
  std::set<Cell> covered = {};
  std::map<int, int> copies = {};
  std::set<Packing> solutions = {};

  void put(int kind, const Cells& cells) {
    packing.emplace(kind, cells);
    covered.insert(cells.begin(), cells.end());
    ++copies[kind];
  }

  void take_back(int kind, const Cells& cells) {
    packing.erase({kind, cells});
    for (const Cell cell : cells) covered.erase(cell);
    --copies[kind];
  }

  [[nodiscard]] bool is_free(const Cells& cells) const {
    return std::none_of(cells.begin(), cells.end(),
                        [&](Cell cell) { return covered.contains(cell); });
  }

  void go_on(std::map<Cell, BoardCell>::const_iterator at) {
    if (--steps_left < 0) return;
    if (at == rules.board.end()) {
      if (rules.fault_in(packing).empty()) solutions.insert(packing);
      return;
    }
    if (covered.contains(at->first) || at->second.optional) go_on(std::next(at));
    for (int kind = 0; kind < std::ssize(rules.placements); ++kind) {
      if (copies[kind] >= rules.puzzle.pieces[kind].max_count) continue;
      for (const auto& [cells, paints] : rules.placements[kind]) {
        if (cells[0] != at->first || !is_free(cells)) continue;
        put(kind, cells);
        go_on(std::next(at));
        take_back(kind, cells);
      }
    }
  }
};

using CellMap = std::map<Cell, Cell>;

Cells moved(const CellMap& map, Cells cells) {
  for (Cell& cell : cells) cell = map.at(cell);
  std::sort(cells.begin(), cells.end());
  return cells;
}

Paint moved(const CellMap& map, const Paint& paint) {
  Paint there;
  for (const auto& [cell, colour] : paint) there[map.at(cell)] = colour;
  return there;
}

/// Empty unless `images`, one for each of the board's cells, keep its colours and optional cells.
CellMap board_map(const Rules& rules, const Cells& images) {
  CellMap map;
  auto image = images.begin();
  for (const auto& [at, cell] : rules.board) {
    const BoardCell& there = rules.board.at(*image++);
    if (there.colour != cell.colour || there.optional != cell.optional) return {};
    map[at] = there.at;
  }
  return map;
}

/// All that tells one kind from another once the board has been moved by `map`.
auto profile(const Rules& rules, int kind, const CellMap& map) {
  const Piece& piece = rules.puzzle.pieces[kind];
  Search pinned{rules, 0};
  std::set<Cells> pins;
  for (const auto& [pin_kind, cells] : rules.pins) {
    pinned.put(pin_kind, cells);
    if (pin_kind == kind) pins.insert(moved(map, cells));
  }
  const int used = pinned.copies[kind];
  std::set<Paint> open;
  for (const auto& [cells, paints] : rules.placements[kind]) {
    if (used >= piece.max_count || !pinned.is_free(cells)) continue;
    for (const Paint& paint : paints) open.insert(moved(map, paint));
  }
  return std::tuple(piece.cells.size(), std::max(used, piece.min_count), piece.max_count, pins,
                    open);
}

/// The kind that each kind becomes; too short if some kind becomes none.
std::vector<int> kind_map(const Rules& rules, const CellMap& map) {
  const CellMap still = board_map(rules, rules.cells());
  std::vector<int> kinds;
  for (int kind = 0; kind < std::ssize(rules.placements); ++kind) {
    for (int other = 0; other < std::ssize(rules.placements); ++other) {
      if (std::count(kinds.begin(), kinds.end(), other) == 0 &&
          profile(rules, kind, map) == profile(rules, other, still)) {
        kinds.push_back(other);
        break;
      }
    }
  }
  return kinds;
}

using Painted = std::pair<Packing, Paint>;

std::vector<Painted> in_every_colouring(const Rules& rules, const Packing& packing) {
  std::vector<Painted> all = {{packing, {}}};
  for (const auto& placement : packing) {
    if (rules.pins.contains(placement)) continue;
    std::vector<Painted> more;
    for (const Paint& paint : rules.placements[placement.first].at(placement.second)) {
      for (Painted painted : all) {
        painted.second.insert(paint.begin(), paint.end());
        more.push_back(painted);
      }
    }
    all = more;
  }
  return all;
}

std::set<Painted> least_images(const Rules& rules, const std::vector<Painted>& solutions,
                               Symmetry symmetry) {
  if (symmetry == Symmetry::none) return {solutions.begin(), solutions.end()};
  std::vector<Painted> least = solutions;
  const Moves moves = symmetry == Symmetry::all ? Moves::reflections_too : Moves::rotations;
  for (const Cells& images :
       congruent_lists(rules.puzzle.grid, rules.cells(), rules.cells(), rules.solid, moves)) {
    const CellMap map = board_map(rules, images);
    if (map.empty()) continue;
    const std::vector<int> kinds = kind_map(rules, map);
    if (kinds.size() < rules.placements.size()) continue;
    auto best = least.begin();
    for (const auto& [packing, paint] : solutions) {
      Painted image{{}, moved(map, paint)};
      for (const auto& [kind, cells] : packing) image.first.emplace(kinds[kind], moved(map, cells));
      if (image < *best) *best = image;
      ++best;
    }
  }
  return {least.begin(), least.end()};
}

}  // namespace

Packing packing_of(const Solution& solution) {
  Packing packing;
  for (const Placement& placement : solution) packing.emplace(placement.piece, placement.cells);
  return packing;
}

bool is_solid(const Puzzle& puzzle) {
  const auto is_raised = [&](const BoardCell& cell) {
    return cell.at.layer != puzzle.board[0].at.layer;
  };
  return puzzle.grid == GridKind::rhombic || puzzle.grid == GridKind::tetra_octa ||
         std::any_of(puzzle.board.begin(), puzzle.board.end(), is_raised);
}

std::string fault_in(const Puzzle& puzzle, const Solution& solution) {
  const Packing packing = packing_of(solution);
  return packing.size() == solution.size() ? Rules(puzzle).fault_in(packing) : "a piece is doubled";
}

std::vector<std::set<Cells>> naive_placements(const Puzzle& puzzle) {
  std::vector<std::set<Cells>> by_kind;
  for (const auto& placements : Rules(puzzle).placements) {
    std::set<Cells>& of_kind = by_kind.emplace_back();
    for (const auto& [cells, paints] : placements) of_kind.insert(cells);
  }
  return by_kind;
}

std::optional<std::set<Packing>> naive_solutions(const Puzzle& puzzle, int max_steps) {
  const Rules rules(puzzle);
  Search search{rules, max_steps};
  for (const auto& [kind, cells] : rules.pins) search.put(kind, cells);
  search.go_on(rules.board.begin());
  if (search.steps_left < 0) return std::nullopt;
  return search.solutions;
}

std::set<Packing> naive_classes(const Puzzle& puzzle, const std::set<Packing>& solutions,
                                Symmetry symmetry) {
  std::vector<Painted> plain;
  plain.reserve(solutions.size());
  for (const Packing& packing : solutions) plain.emplace_back(packing, Paint());
  std::set<Packing> classes;
  for (const Painted& least : least_images(Rules(puzzle), plain, symmetry)) {
    classes.insert(least.first);
  }
  return classes;
}

std::multiset<Packing> naive_coloured_classes(const Puzzle& puzzle,
                                              const std::set<Packing>& solutions,
                                              Symmetry symmetry) {
  const Rules rules(puzzle);
  std::vector<Painted> all;
  for (const Packing& packing : solutions) {
    for (const Painted& painted : in_every_colouring(rules, packing)) all.push_back(painted);
  }
  std::multiset<Packing> classes;
  for (const Painted& least : least_images(rules, all, symmetry)) classes.insert(least.first);
  return classes;
}

std::set<std::vector<int>> naive_covers(const ExactCover& problem) {
  std::set<std::vector<int>> covers;
  const auto is_primary = [&](int item) { return item < problem.primary_items; };
  for (unsigned subset = 0; subset < 1U << problem.options.size(); ++subset) {
    std::vector<int> chosen;
    std::vector<int> uses(problem.items.size());
    bool sound = true;
    for (int option = 0; option < std::ssize(problem.options); ++option) {
      if ((subset >> option & 1) == 0) continue;
      const std::vector<int>& items = problem.options[option];
      chosen.push_back(option);
      sound &= std::any_of(items.begin(), items.end(), is_primary);
      for (const int item : items) sound &= ++uses[item] == 1;
    }
    if (sound && std::count(uses.begin(), uses.begin() + problem.primary_items, 0) == 0) {
      covers.insert(chosen);
    }
  }
  return covers;
}

}  // namespace tessera::test
