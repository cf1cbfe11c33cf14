#include "tessera/play.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

#include "geometry/lattice.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace {

using geometry::Lattice;
using geometry::Motion;

/// The board's cells that are still free, with their colours.
using FreeCells = std::map<Cell, int>;

const Piece& piece_at(const Puzzle& puzzle, int piece) {
  if (piece < 0 || piece >= std::ssize(puzzle.pieces)) throw InputError("there is no such piece");
  return puzzle.pieces[piece];
}

std::vector<Motion> motions_by_hand(const Puzzle& puzzle, const Piece& piece) {
  const Lattice& lattice = geometry::lattice_of(puzzle.grid);
  std::vector<Cell> board;
  board.reserve(puzzle.board.size());
  for (const BoardCell& cell : puzzle.board) board.push_back(cell.at);
  const bool solid = (!board.empty() && lattice.is_solid(board)) || lattice.is_solid(piece.cells);
  return lattice.motions(piece.turn, solid);
}

/// Rotating and flipping, on the grid's own axes.
std::pair<Motion, Motion> moves_in_layer(GridKind grid) {
  if (grid == GridKind::hex || grid == GridKind::triangle) {
    return {{{{{1, 1, 0}, {-1, 0, 0}, {0, 0, 1}}}}, {{{{1, 0, 0}, {-1, -1, 0}, {0, 0, -1}}}}};
  }
  const Motion quarter_turn{{{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}}};
  if (grid == GridKind::sphere) return {quarter_turn, {{{{0, -1, 0}, {-1, 0, 0}, {0, 0, -1}}}}};
  return {quarter_turn, {{{{1, 0, 0}, {0, -1, 0}, {0, 0, -1}}}}};
}

/// No one turn in space reaches all of a ball's poses, so tipping goes round the families of poses
/// that rotating and flipping cannot leave.
void tip_through_families(std::vector<Pose>& poses) {
  std::vector<int> firsts;
  std::vector<std::size_t> families(poses.size(), poses.size());
  for (int first = 0; first < std::ssize(poses); ++first) {
    if (families[first] < poses.size()) continue;
    for (std::vector<std::optional<int>> open = {first}; !open.empty();) {
      const std::optional<int> next = open.back();
      open.pop_back();
      if (!next || families[*next] < poses.size()) continue;
      families[*next] = firsts.size();
      open.insert(open.end(), {poses[*next].rotate, poses[*next].flip});
    }
    firsts.push_back(first);
  }
  for (std::size_t pose = 0; firsts.size() > 1 && pose < poses.size(); ++pose) {
    poses[pose].tip = firsts[(families[pose] + 1) % firsts.size()];
  }
}

FreeCells free_cells(const Puzzle& puzzle) {
  FreeCells free;
  for (const BoardCell& cell : puzzle.board) free[cell.at] = cell.colour;
  for (const Cell cell : puzzle.left_empty) free.erase(cell);
  for (const Placement& pin : puzzle.pinned) {
    for (const Cell cell : pin.cells) free.erase(cell);
  }
  return free;
}

std::ptrdiff_t copies_placed(const Puzzle& puzzle, int piece) {
  return std::count_if(puzzle.pinned.begin(), puzzle.pinned.end(),
                       [piece](const Placement& pin) { return pin.piece == piece; });
}

/// Whether the piece has a way to lie on these free cells in which all colours may meet.
bool colours_match(const Puzzle& puzzle, const Piece& piece, const std::vector<Cell>& cells,
                   const FreeCells& free) {
  if (piece.colours.size() != piece.cells.size()) return true;
  const Lattice& lattice = geometry::lattice_of(puzzle.grid);
  const std::vector<Cell> shape = lattice.normalised(cells);
  const Cell slide = lattice.way_home(cells);
  const auto may_meet = [&](Cell cell, int colour) {
    const std::pair pair(colour, free.at(geometry::minus(cell, slide)));
    const auto& pairs = puzzle.colour_pairs;
    return colour == 0 || pair.second == 0 || std::count(pairs.begin(), pairs.end(), pair) > 0;
  };
  const std::vector<Motion> motions = motions_by_hand(puzzle, piece);
  return std::any_of(motions.begin(), motions.end(), [&](const Motion& motion) {
    const std::vector<Cell> moved = lattice.moved(piece.cells, motion);
    return !moved.empty() && lattice.normalised(moved) == shape &&
           std::equal(moved.begin(), moved.end(), piece.colours.begin(), may_meet);
  });
}

std::vector<Cell> from_the_middle(const Lattice& lattice, std::vector<Cell> cells) {
  geometry::Point sum;
  for (const Cell cell : cells) {
    const geometry::Point at = lattice.centre(cell);
    sum = {sum.x + at.x, sum.y + at.y, sum.z + at.z};
  }
  const auto size = static_cast<double>(cells.size());
  const auto distance = [&](Cell cell) {
    const geometry::Point at = lattice.centre(cell);
    // Rounded, so that equal distances tie.
    return std::round(1000 *
                      std::hypot(at.x - sum.x / size, at.y - sum.y / size, at.z - sum.z / size));
  };
  std::stable_sort(cells.begin(), cells.end(),
                   [&](Cell a, Cell b) { return distance(a) < distance(b); });
  return cells;
}

}  // namespace

std::vector<Pose> poses_of(const Puzzle& puzzle, int piece) {
  const Piece& held = piece_at(puzzle, piece);
  if (held.cells.empty()) return {};
  const Lattice& lattice = geometry::lattice_of(puzzle.grid);
  std::vector<Pose> poses;
  const auto image = [&](const std::vector<Cell>& cells, const Motion& motion) {
    std::vector<Cell> moved = lattice.moved(cells, motion);
    std::sort(moved.begin(), moved.end());
    return moved;
  };
  const auto find = [&](const std::vector<Cell>& cells) -> std::optional<int> {
    for (int pose = 0; pose < std::ssize(poses); ++pose) {
      if (poses[pose].cells == cells) return pose;
    }
    return std::nullopt;
  };
  for (const Motion& motion : motions_by_hand(puzzle, held)) {
    std::vector<Cell> cells = image(held.cells, motion);
    if (!cells.empty() && !find(cells)) poses.push_back({std::move(cells)});
  }
  const std::pair<Motion, Motion> moves = moves_in_layer(puzzle.grid);
  for (Pose& pose : poses) {
    pose.rotate = find(image(pose.cells, moves.first));
    pose.flip = find(image(pose.cells, moves.second));
    if (puzzle.grid != GridKind::square) continue;
    pose.tip = find(image(pose.cells, {{{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}}}}));
  }
  if (puzzle.grid != GridKind::square) tip_through_families(poses);
  return poses;
}

Fit fit_at(const Puzzle& puzzle, const Placement& posed, Cell cell) {
  const Piece& piece = piece_at(puzzle, posed.piece);
  if (copies_placed(puzzle, posed.piece) >= piece.max_count) return {Fit::Verdict::no_copy_left};
  const Lattice& lattice = geometry::lattice_of(puzzle.grid);
  const FreeCells free = free_cells(puzzle);
  Fit miss;
  for (const Cell grip : from_the_middle(lattice, posed.cells)) {
    if (!lattice.alike(grip, cell)) continue;
    std::vector<Cell> cells;
    for (const Cell part : posed.cells) {
      cells.push_back(geometry::plus(part, geometry::minus(cell, grip)));
      if (!free.contains(cells.back())) break;
    }
    if (!free.contains(cells.back())) continue;
    if (colours_match(puzzle, piece, cells, free)) return {Fit::Verdict::fits, cells};
    miss.verdict = Fit::Verdict::wrong_colours;
  }
  return miss;
}

bool is_finished(const Puzzle& puzzle) {
  const FreeCells free = free_cells(puzzle);
  if (std::ssize(free) > puzzle.max_holes.value_or(unlimited)) return false;
  for (int piece = 0; piece < std::ssize(puzzle.pieces); ++piece) {
    if (copies_placed(puzzle, piece) < puzzle.pieces[piece].min_count) return false;
  }
  return std::all_of(puzzle.board.begin(), puzzle.board.end(), [&](const BoardCell& cell) {
    return cell.optional || !free.contains(cell.at);
  });
}

}  // namespace tessera
