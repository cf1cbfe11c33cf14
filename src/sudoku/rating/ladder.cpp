#include "sudoku/rating/ladder.hpp"

#include "sudoku/techniques/patterns.hpp"

namespace tessera::sudoku::techniques {
namespace {

struct Rung {
  Level level;
  std::optional<Move> (*find)(const Board&);
  /// It needs digits that could change places, which a variant's rules may not let them do.
  bool is_classic_only = false;
};

template <auto Find, int Size>
std::optional<Move> sized(const Board& board) {
  return Find(board, Size);
}

/// Every rating that a rung can give lies in the rung's level.
constexpr Rung ladder[] = {
    {Level::easy, hidden_single},
    {Level::medium, direct_locked_candidates},
    {Level::medium, sized<direct_hidden_subset, 2>},
    {Level::medium, naked_single},
    {Level::medium, sized<direct_hidden_subset, 3>},
    {Level::hard, locked_candidates},
    {Level::hard, sized<naked_subset, 2>},
    {Level::hard, sized<fish, 2>},
    {Level::hard, sized<hidden_subset, 2>},
    {Level::hard, sized<naked_subset, 3>},
    {Level::hard, sized<fish, 3>},
    {Level::expert, sized<hidden_subset, 3>},
    {Level::expert, sized<strong_links, 2>},
    {Level::expert, xy_wing},
    {Level::expert, xyz_wing},
    {Level::expert, unique_loop, true},
    {Level::expert, sized<naked_subset, 4>},
    {Level::expert, sized<fish, 4>},
    {Level::expert, sized<hidden_subset, 4>},
    {Level::expert, sized<strong_links, 3>},
    {Level::expert, sized<large_wing, 4>},
    {Level::expert, bivalue_grave, true},
    {Level::expert, sized<strong_links, 4>},
    {Level::expert, sized<large_wing, 5>},
    {Level::expert, aligned_pair},
};

}  // namespace

Level level_of(int rating) {
  if (rating <= 15) return Level::easy;
  if (rating <= 25) return Level::medium;
  if (rating <= 38) return Level::hard;
  return rating <= 64 ? Level::expert : Level::extreme;
}

std::optional<Move> easiest_pattern(const Board& board, Level most) {
  for (const Rung& rung : ladder) {
    if (rung.level > most) break;
    if (rung.is_classic_only && board.houses().is_varied()) continue;
    if (auto move = rung.find(board)) return move;
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku::techniques
