// A combination cannot fill a cage or a run if it lacks a digit that some house has nowhere else,
// or takes every mark of a cell that sees all the empty cells.

#include <algorithm>

#include <fmt/core.h>

#include "sudoku/deduction/scene.hpp"
#include "sudoku/rules/rule.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

/// Why some combinations are blocked: `digits` are what a house needs, or else what a cell has.
struct Block {
  Mask digits;
  std::optional<int> house;
  int cell = 0;

  [[nodiscard]] bool bars(Mask set) const {
    return house ? !within(digits, set) : within(digits, set);
  }
};

std::vector<Block> blocks_of(const Model& model, const Board& board,
                             const std::vector<int>& cells) {
  const Houses& houses = board.houses();
  std::vector<Block> blocks;
  HouseSet touched;
  CellSet seeing = model.peers[cells[0]];
  for (const int cell : cells) {
    touched |= houses.set_of(cell);
    seeing = seeing & model.peers[cell];
  }
  while (!touched.empty()) {
    const int house = touched.take_first();
    Mask inside = 0;
    for (const int cell : cells) inside |= houses.spot_in(cell, house);
    for (int digit = 0; digit < board.size(); ++digit) {
      const Mask spots = board.spots(house, digit);
      if (spots != 0 && within(spots, inside)) blocks.push_back({only(digit), house});
    }
  }
  seeing.each([&](int cell) {
    if (board.digits(cell) != 0) blocks.push_back({board.digits(cell), std::nullopt, cell});
  });
  return blocks;
}

Grounds grounds_of(const Scene& scene, const Tie& tie, const std::vector<Block>& blocks) {
  std::vector<int> cells = tie.constraint->cells;
  std::vector<std::string> limits;
  for (const Block& block : blocks) {
    const std::string digits = techniques::digit_names(block.digits, "or");
    if (block.house) {
      limits.push_back(fmt::format("hold the {} of {}", digits,
                                   techniques::house_name(scene.houses, *block.house)));
    } else {
      limits.push_back(
          fmt::format("leave {} for {}", digits, techniques::cell_name(scene.houses, block.cell)));
      cells.push_back(block.cell);
    }
  }
  return {fmt::format("{}, and must {}",
                      reason_of(scene.puzzle, scene.puzzle.rules[tie.constraint->rule]),
                      techniques::listed(limits)),
          cells};
}

}  // namespace

std::optional<Move> blocked_combinations(const Scene& scene, const Marks& marks,
                                         const Board& board) {
  for (const Tie& tie : scene.propagator.ties().list) {
    if (tie.method != Tie::Method::combinations) continue;
    std::vector<Mask> sets = scene.propagator.look(tie, marks).fitting_sets();
    if (sets.size() < 2) continue;
    std::vector<int> cells = tie.constraint->cells;
    std::erase_if(cells, [&](int cell) { return marks.filled[cell] != 0; });
    std::vector<Block> used;
    for (const Block& block : blocks_of(scene.propagator.model(), board, cells)) {
      if (std::erase_if(sets, [&](Mask set) { return block.bars(set); }) > 0) used.push_back(block);
    }
    Mask possible = 0;
    for (const Mask set : sets) possible |= set;
    Sheet after = marks.open;
    for (const int cell : cells) after[cell] &= possible;
    if (used.empty() || after == marks.open) continue;
    return removing("blocked combinations", blocked_combinations_rating,
                    marks_lost(marks.open, after),
                    [&scene, &tie, used](const Houses&) { return grounds_of(scene, tie, used); });
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku::variants::deduction
