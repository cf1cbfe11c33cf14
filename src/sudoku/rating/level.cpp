#include "sudoku/rating/level.hpp"

#include <algorithm>

#include "core/jobs.hpp"
#include "sudoku/rating/ladder.hpp"
#include "sudoku/techniques/patterns.hpp"

namespace tessera::sudoku {

std::string_view level_name(Level level) {
  constexpr std::array names = {"easy", "medium", "hard", "expert", "extreme"};
  return names.at(static_cast<std::size_t>(level));
}

std::optional<Level> level_within(const Grid& puzzle, Level most, const Control& control) {
  const Houses houses(puzzle.box);
  techniques::Board board(houses, puzzle);
  Level level = Level::easy;
  while (!must_stop(control)) {
    // Hidden singles end in the same board in any order, so this stays on the path of `rate`.
    techniques::play_hidden_singles(board);
    if (board.empty_cells() == 0) return level;
    const std::optional<techniques::Move> move = techniques::easiest_pattern(board, most);
    if (!move) return most == Level::extreme ? std::optional(most) : std::nullopt;
    level = std::max(level, techniques::level_of(move->rating));
    techniques::play(*move, board);
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku
