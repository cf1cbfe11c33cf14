#include "student.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

namespace tessera::test {
namespace {

using Cells = std::vector<Cell>;

bool is_joined(const Cells& cells, Mistake mistake) {
  int touches = 0;
  for (const Cell& a : cells) {
    for (const Cell& b : cells) {
      const int rows = std::abs(a.row - b.row);
      const int columns = std::abs(a.column - b.column);
      touches += mistake == Mistake::accepts_diagonals ? std::max(rows, columns) == 1
                                                       : rows + columns == 1;
    }
  }
  return touches >= (mistake == Mistake::accepts_halves ? 4 : 6);
}

std::optional<Cells> read_block(const std::string& block, Mistake mistake) {
  Cells cells;
  for (int at = 0; at < 20; ++at) {
    if ((block[at] == '\n') != (at % 5 == 4)) return std::nullopt;
    if (block[at] == '#') cells.push_back({at / 5, at % 5});
    if (block[at] == 'x' && mistake != Mistake::ignores_stray_characters) return std::nullopt;
  }
  if (cells.size() != 4 || !is_joined(cells, mistake)) return std::nullopt;
  const Cell first = cells.front();
  for (Cell& cell : cells) cell = {cell.row - first.row, cell.column - first.column};
  const Cells upright_s = {{0, 0}, {1, 0}, {1, 1}, {2, 1}};
  if (mistake == Mistake::forgets_a_shape && cells == upright_s) return std::nullopt;
  return cells;
}

/// Empty for a bad file.
std::vector<Cells> read_pieces(const std::string& text, Mistake mistake) {
  if (text.size() % 21 != 20) return {};
  std::vector<Cells> pieces;
  for (std::size_t at = 0; at < text.size(); at += 21) {
    const std::optional<Cells> cells = read_block(text.substr(at, 20), mistake);
    if (!cells || (at > 0 && text[at - 1] != '\n')) return {};
    pieces.push_back(*cells);
  }
  return pieces;
}

bool place(const std::vector<Cells>& pieces, int piece, int side, Mistake mistake,
           std::string& grid) {
  if (piece == std::ssize(pieces)) return true;
  Cells cells = pieces[piece];
  for (int turn = 0; turn < (mistake == Mistake::turns_pieces ? 4 : 1); ++turn) {
    for (int at = 0; at < side * side; ++at) {
      const int row = mistake == Mistake::scans_by_column ? at % side : at / side;
      const int column = mistake == Mistake::scans_by_column ? at / side : at % side;
      const auto mark = [&](const Cell& cell) -> char& {
        return grid[(row + cell.row) * (side + 1) + column + cell.column];
      };
      const auto is_free = [&](const Cell& cell) {
        return std::min(row + cell.row, column + cell.column) >= 0 &&
               std::max(row + cell.row, column + cell.column) < side && mark(cell) == '.';
      };
      if (!std::all_of(cells.begin(), cells.end(), is_free)) continue;
      for (const Cell& cell : cells) mark(cell) = static_cast<char>('A' + piece);
      if (place(pieces, piece + 1, side, mistake, grid)) return true;
      if (mistake == Mistake::never_backtracks) return false;
      for (const Cell& cell : cells) mark(cell) = '.';
    }
    for (Cell& cell : cells) cell = {cell.column, -cell.row};
  }
  return false;
}

grading::Run refusal(const grading::Course& course, Mistake mistake) {
  grading::Run run{.code = mistake == Mistake::always_exits_zero ? 0 : 1};
  (mistake == Mistake::errors_on_stderr ? run.err : run.out) =
      std::string(course.subject.error_word) + '\n';
  return run;
}

}  // namespace

grading::Run student_solver(const grading::Course& course, Mistake mistake,
                            const std::string& text) {
  const std::vector<Cells> pieces = read_pieces(text, mistake);
  const auto count = std::ssize(pieces);
  if (count < course.subject.rules.min_pieces || count > course.subject.rules.max_pieces) {
    return refusal(course, mistake);
  }
  if (count > 12) return {.end = grading::Run::End::timed_out};
  // These two lengthen the search a great deal, and show in small files.
  if (count > 4 && (mistake == Mistake::turns_pieces || mistake == Mistake::scans_by_column)) {
    mistake = Mistake::none;
  }
  for (int side = mistake == Mistake::starts_at_four ? 4 : 2;; ++side) {
    std::string grid;
    for (int row = 0; row < side; ++row) grid += std::string(side, '.') + '\n';
    if (side * side >= 4 * count && place(pieces, 0, side, mistake, grid)) {
      return {.code = mistake == Mistake::always_exits_one ? 1 : 0,
              .out = mistake == Mistake::adds_a_blank_line ? grid + '\n' : grid};
    }
  }
}

}  // namespace tessera::test
