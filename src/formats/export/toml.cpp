#include <algorithm>
#include <set>

#include "formats/export/writers.hpp"
#include "geometry/lattice.hpp"
#include "pack/model/validate.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::formats {

Puzzle drawn_puzzle(Problem problem, std::string_view format) {
  if (!std::holds_alternative<const Puzzle*>(problem)) {
    throw InputError(
        fmt::format("{} cannot hold an exact cover problem, which has no board", format));
  }
  Puzzle puzzle = *std::get<const Puzzle*>(problem);
  pack::validate(puzzle);
  if (!puzzle.pinned.empty()) {
    throw InputError(
        fmt::format("{} cannot hold pinned pieces; the formats cnf, lp and dlx can", format));
  }

  std::set<Cell> left(puzzle.left_empty.begin(), puzzle.left_empty.end());
  std::vector<Cell> before;
  std::vector<Cell> after;
  std::set<std::string> lost_labels;
  std::vector<BoardCell> board;
  for (const BoardCell& cell : puzzle.board) {
    before.push_back(cell.at);
    if (left.erase(cell.at) > 0) {
      lost_labels.insert(cell.label);
    } else {
      after.push_back(board.emplace_back(cell).at);
    }
  }
  if (!left.empty()) {
    throw InputError(pack::describe(*left.begin()) +
                     " is to be left empty but is not on the board");
  }
  const geometry::Lattice& lattice = geometry::lattice_of(puzzle.grid);
  if (board.empty() || lattice.is_solid(before) != lattice.is_solid(after)) {
    throw InputError(fmt::format("{} cannot hold a board that its left cells make {}", format,
                                 board.empty() ? "empty" : "flat"));
  }
  puzzle.board = std::move(board);
  puzzle.left_empty.clear();
  for (LabelGroup& group : puzzle.label_groups) {
    std::erase_if(group.labels,
                  [&](const std::string& label) { return lost_labels.contains(label); });
  }
  std::erase_if(puzzle.label_groups, [](const LabelGroup& group) { return group.labels.empty(); });
  return puzzle;
}

void write_toml(Problem problem, ExportFile& file) {
  file.print("{}", to_toml(drawn_puzzle(problem, "a puzzle file")));
}

}  // namespace tessera::formats
