#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/jobs.hpp"
#include "tessera/contest.hpp"
#include "tessera/error.hpp"
#include "tessera/pack.hpp"

namespace tessera::contest {
namespace {

using Take = std::function<bool(const std::string&)>;

/// `piece` with its cells sorted and taken relative to the first, so that equal shapes are equal.
JigsawPiece from_first_cell(JigsawPiece piece) {
  std::vector<Cell>& cells = piece.cells;
  if (piece.letter < 'A' || piece.letter > 'Z') throw InputError("a piece's letter is not A to Z");
  const auto is_on_grid = [](const Cell& cell) {
    return cell.row >= 0 && cell.column >= 0 && cell.layer == 0;
  };
  std::sort(cells.begin(), cells.end());
  if (cells.empty() || !std::all_of(cells.begin(), cells.end(), is_on_grid) ||
      std::adjacent_find(cells.begin(), cells.end()) != cells.end()) {
    throw InputError(fmt::format("piece {} needs distinct cells of a flat grid", piece.letter));
  }
  const Cell first = cells.front();
  for (Cell& cell : cells) cell = {cell.row - first.row, cell.column - first.column};
  return piece;
}

/// Puts the fits in order: each piece takes, in reading order, the positions from which the packing
/// engine can place the rest. Nothing printed then depends on how that engine searches.
class Jigsaw {
 public:
  Jigsaw(std::vector<JigsawPiece> pieces, int rows, int columns, const Take& take,
         const Control& control)
      : pieces_(std::move(pieces)),
        rows_(rows),
        columns_(columns),
        take_(take),
        control_(control),
        positions_(pieces_.size()) {
    for (int row = 0; row < rows; ++row) grid_ += std::string(columns, '.') + '\n';
  }

  bool list_fits() {
    place(0);
    return !cut_short_;
  }

 private:
  char& at(int row, int column) { return grid_[row * (columns_ + 1) + column]; }

  bool has_room(const JigsawPiece& piece, int position) {
    const int row = position / columns_;
    const int column = position % columns_;
    return std::all_of(piece.cells.begin(), piece.cells.end(), [&](const Cell& cell) {
      return cell.row < rows_ - row && cell.column >= -column && cell.column < columns_ - column &&
             at(row + cell.row, column + cell.column) == '.';
    });
  }

  void draw(const JigsawPiece& piece, int position, char mark) {
    for (const Cell& cell : piece.cells) {
      at(position / columns_ + cell.row, position % columns_ + cell.column) = mark;
    }
  }

  /// Pieces of one letter and shape keep their order: swapping them would repeat a fit.
  [[nodiscard]] int first_position(std::size_t index) const {
    for (std::size_t twin = index; twin-- > 0;) {
      if (pieces_[twin].letter == pieces_[index].letter &&
          pieces_[twin].cells == pieces_[index].cells) {
        return positions_[twin] + 1;
      }
    }
    return 0;
  }

  /// The pieces from `first` on, equal shapes as copies of one, and the cells that are still free.
  Puzzle remainder(std::size_t first) {
    Puzzle puzzle;
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        if (at(row, column) == '.') puzzle.board.push_back({{row, column}, true});
      }
    }
    for (std::size_t index = first; index < pieces_.size(); ++index) {
      const auto same =
          std::find_if(puzzle.pieces.begin(), puzzle.pieces.end(),
                       [&](const Piece& piece) { return piece.cells == pieces_[index].cells; });
      if (same == puzzle.pieces.end()) {
        puzzle.pieces.push_back({std::to_string(index), pieces_[index].cells, Turn::fixed});
      } else {
        same->max_count = ++same->min_count;
      }
    }
    return puzzle;
  }

  bool rest_fits(std::size_t first) {
    const Puzzle puzzle = remainder(first);
    if (puzzle.board.empty()) return false;
    const Listing listing = solve(
        puzzle, [](const Solution&) { return false; }, Symmetry::none, control_);
    cut_short_ = listing.solutions == 0 && !listing.complete;
    return listing.solutions > 0;
  }

  /// Places the pieces from `index` on in every way. Returns false once the listing is to end.
  bool place(std::size_t index) {
    if (index == pieces_.size()) return take_(grid_);
    cut_short_ = must_stop(control_);
    const bool is_last = index + 1 == pieces_.size();
    if (cut_short_ || !(is_last || rest_fits(index))) return !cut_short_;

    const JigsawPiece& piece = pieces_[index];
    for (int position = first_position(index); position < rows_ * columns_; ++position) {
      if (!has_room(piece, position)) continue;
      positions_[index] = position;
      draw(piece, position, piece.letter);
      if (!place(index + 1)) return false;
      draw(piece, position, '.');
    }
    return true;
  }

  std::vector<JigsawPiece> pieces_;
  int rows_;
  int columns_;
  const Take& take_;
  const Control& control_;
  std::vector<int> positions_;  ///< Of each placed piece's first cell, in reading order.
  std::string grid_;
  bool cut_short_ = false;
};

}  // namespace

bool fit_jigsaw(std::span<const JigsawPiece> pieces, int rows, int columns, const Take& take,
                const Control& control) {
  if (std::min(rows, columns) < 1 || std::max(rows, columns) > max_jigsaw_side) {
    throw InputError(fmt::format("the board is {}x{}; its sides may be 1 to {}", rows, columns,
                                 max_jigsaw_side));
  }
  if (pieces.empty() || std::ssize(pieces) > max_jigsaw_pieces) {
    throw InputError(
        fmt::format("there are {} pieces; give 1 to {}", pieces.size(), max_jigsaw_pieces));
  }
  std::vector<JigsawPiece> shapes;
  for (const JigsawPiece& piece : pieces) shapes.push_back(from_first_cell(piece));
  return Jigsaw(std::move(shapes), rows, columns, take, control).list_fits();
}

}  // namespace tessera::contest
