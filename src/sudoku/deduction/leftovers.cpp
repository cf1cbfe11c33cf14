// The law of leftovers. Some lines hold each digit as often as the same number of regions do, so
// the cells that lie only in the lines hold the same digits as those that lie only in the regions.

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "sudoku/deduction/scene.hpp"
#include "sudoku/techniques/wording.hpp"

namespace tessera::sudoku::variants::deduction {
namespace {

constexpr std::size_t most_leftovers = 6;

int rating_of(const Leftover& leftover) {
  return leftover.inside.size() <= 3 ? 31 : 41;
}

/// With the regions that lie most within the lines.
Leftover leftover_of(const Puzzle& puzzle, Area lines) {
  const int size = puzzle.size;
  const auto is_in_lines = [&](int cell) {
    const int line = lines.first < size ? cell / size : size + cell % size;
    return line >= lines.first && line <= lines.last;
  };
  std::array<int, largest_size> shared{};
  for (int cell = 0; cell < size * size; ++cell) {
    if (puzzle.regions[cell] != no_region && is_in_lines(cell)) ++shared[puzzle.regions[cell]];
  }
  Mask chosen = 0;
  for (int line = lines.first; line <= lines.last; ++line) {
    const auto most = std::max_element(shared.begin(), shared.end());
    if (*most == 0) return {};
    chosen |= only(static_cast<int>(most - shared.begin()));
    *most = 0;
  }
  Leftover leftover{lines, {}, {}};
  for (int cell = 0; cell < size * size; ++cell) {
    const bool is_in_regions =
        puzzle.regions[cell] != no_region && has(chosen, puzzle.regions[cell]);
    if (is_in_regions == is_in_lines(cell)) continue;
    (is_in_regions ? leftover.outside : leftover.inside).push_back(cell);
  }
  return leftover;
}

/// Takes from `cells` the digits that `others` cannot match, and fills the only cell that can match
/// one which they hold.
void match(const std::vector<int>& cells, const std::vector<int>& others, const Marks& marks,
           Sheet& after) {
  Mask possible = 0;
  Mask held = 0;
  for (const int other : others) {
    possible |= marks.digits(other);
    held |= marks.filled[other];
  }
  Mask once = 0;
  Mask twice = 0;
  for (const int cell : cells) {
    twice |= once & marks.digits(cell);
    once |= marks.digits(cell);
  }
  for (const int cell : cells) {
    const Mask lone = marks.open[cell] & held & ~twice;
    after[cell] &= lone != 0 ? lone : possible;
  }
}

}  // namespace

std::vector<Leftover> leftovers_of(const Puzzle& puzzle) {
  std::vector<Leftover> leftovers;
  if (box_of(puzzle)) return leftovers;
  for (int first = 0; first < 2 * puzzle.size; ++first) {
    const int end = (first / puzzle.size + 1) * puzzle.size;
    for (int last = first; last < end && last - first < puzzle.size / 2; ++last) {
      Leftover leftover = leftover_of(puzzle, {first, last});
      if (leftover.inside.empty() || leftover.inside.size() > most_leftovers) continue;
      leftovers.push_back(std::move(leftover));
    }
  }
  std::stable_sort(leftovers.begin(), leftovers.end(), [](const auto& one, const auto& other) {
    return one.inside.size() < other.inside.size();
  });
  return leftovers;
}

std::optional<Move> law_of_leftovers(const Scene& scene, const Marks& marks, int most) {
  Sheet after = marks.open;
  for (const Leftover& leftover : scene.leftovers) {
    if (rating_of(leftover) > most) break;
    match(leftover.inside, leftover.outside, marks, after);
    match(leftover.outside, leftover.inside, marks, after);
    if (after == marks.open) continue;
    const auto reason = [&scene, &leftover](const Houses& houses) {
      const int count = leftover.lines.last - leftover.lines.first + 1;
      const bool is_one = leftover.inside.size() == 1;
      return Grounds{
          fmt::format("{} and {} differ only in {} and in {}, which must hold the same {}",
                      scene.area_name(leftover.lines),
                      count == 1 ? "one region" : std::to_string(count) + " regions",
                      techniques::cell_names(houses, leftover.inside),
                      techniques::cell_names(houses, leftover.outside),
                      is_one ? "digit" : "digits"),
          techniques::joined(leftover.inside, leftover.outside)};
    };
    return removing("law of leftovers", rating_of(leftover), marks_lost(marks.open, after), reason);
  }
  return std::nullopt;
}

}  // namespace tessera::sudoku::variants::deduction
