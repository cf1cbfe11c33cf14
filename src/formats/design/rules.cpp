#include "formats/design/rules.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "formats/pack/notation.hpp"

namespace tessera::formats {
namespace {

constexpr const char* mark_of_left_cell = "×";
constexpr const char* mark_of_optional_cell = "?";

/// The cells that a solution need not cover, besides those that it must not.
struct Gaps {
  explicit Gaps(const Puzzle& puzzle) {
    const std::set<Cell> left(puzzle.left_empty.begin(), puzzle.left_empty.end());
    std::int64_t spare = 0;
    for (const BoardCell& cell : puzzle.board) {
      if (left.contains(cell.at)) continue;
      ++spare;
      if (cell.optional) cells.insert(cell.at);
      are_anywhere &= cell.optional;
    }
    for (const Piece& piece : puzzle.pieces) spare -= piece.min_count * std::ssize(piece.cells);
    if (spare <= 0 || puzzle.max_holes == 0) cells.clear();
    if (puzzle.max_holes < std::min<std::int64_t>(spare, std::ssize(cells))) {
      most = puzzle.max_holes;
    }
  }

  std::set<Cell> cells;
  bool are_anywhere = true;
  std::optional<int> most;  ///< Where the pieces alone would allow more.
};

std::string rule_of_cells(const Puzzle& puzzle) {
  const Gaps gaps(puzzle);
  std::string rule = gaps.cells.empty() ? ", until it is full." : ".";
  if (!gaps.cells.empty()) {
    rule += gaps.are_anywhere
                ? " Some cells may stay empty"
                : fmt::format(" Only cells marked {} may stay empty", mark_of_optional_cell);
    rule += gaps.most ? fmt::format(", {} at most.", *gaps.most) : ".";
  }
  if (puzzle.left_empty.empty()) return rule;
  return rule + fmt::format(" Never cover a cell marked {}.", mark_of_left_cell);
}

std::string rule_of_turns(const Puzzle& puzzle, bool is_solid) {
  std::map<Turn, std::vector<std::string>> names;
  for (const Piece& piece : puzzle.pieces) {
    names[is_solid && piece.turn == Turn::rotate ? Turn::flip : piece.turn].push_back(piece.name);
  }
  std::string rule;
  for (const auto& [turn, pieces] : names) {
    const bool is_last = turn == names.rbegin()->first;
    rule += names.size() == 1 ? " Pieces"
            : is_last         ? " The others"
                              : fmt::format(" {}", fmt::join(pieces, ", "));
    rule += turn == Turn::fixed    ? " may not be turned."
            : turn == Turn::rotate ? " may be turned, but not turned over."
                                   : " may be turned any way, and turned over.";
  }
  return rule;
}

}  // namespace

std::string challenge_rules(const Puzzle& puzzle) {
  const bool is_solid = Notation(puzzle).board().size.layer > 1;
  return fmt::format(
      "Set up the pieces as a challenge shows them, and leave them there. Then put the pieces that "
      "are drawn under it on the board{}{}{}\n"
      "Each challenge can be finished in exactly one way, and they grow harder as you go.",
      rule_of_cells(puzzle), rule_of_turns(puzzle, is_solid),
      is_solid ? "\nThe board is drawn layer by layer, from the bottom up." : "");
}

Chart with_marked_cells(Chart start, const Puzzle& puzzle) {
  std::map<Cell, std::string> labels(start.labels.begin(), start.labels.end());
  // As a white piece it stands out among cells that all have labels, as a calendar's do.
  for (const Cell cell : puzzle.left_empty) {
    if (start.owner(cell) != Chart::empty) continue;
    start.owners[start.index_of(cell)] = static_cast<int>(start.names.size());
    start.names.emplace_back(mark_of_left_cell);
    start.identities.push_back(0);
    start.paints.emplace_back("#ffffff");
    labels.erase(cell);
  }
  const Gaps gaps(puzzle);
  for (const Cell cell : gaps.cells) {
    if (!gaps.are_anywhere && start.owner(cell) == Chart::empty) {
      labels[cell] += mark_of_optional_cell;
    }
  }
  start.labels.assign(labels.begin(), labels.end());
  return start;
}

}  // namespace tessera::formats
