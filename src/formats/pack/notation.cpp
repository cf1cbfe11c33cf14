#include "formats/pack/notation.hpp"

#include <algorithm>

#include "formats/pack/limits.hpp"
#include "formats/text/decode.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::formats {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::size_t max_stem_characters = 24;

/// A name as a word that is short, is not taken for an empty cell and has no separator in it.
std::string stem_of(std::string_view name) {
  const std::string word = as_word(name);
  std::vector<std::string_view> characters = split_characters(word);
  characters.resize(std::min(characters.size(), max_stem_characters));
  std::string stem;
  for (const std::string_view character : characters) stem += character == ":" ? "_" : character;
  return stem.find_first_not_of('.') == std::string::npos ? "_" : stem;
}

Chart labelled_board(const std::vector<BoardCell>& board, GridKind grid) {
  std::vector<Cell> cells;
  cells.reserve(board.size());
  for (const BoardCell& cell : board) cells.push_back(cell.at);
  Chart chart = empty_chart(cells, grid);
  for (const BoardCell& cell : board) {
    if (!cell.label.empty()) chart.labels.emplace_back(cell.at, cell.label);
  }
  return chart;
}

}  // namespace

std::string as_word(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::string word;
  for (const std::string_view character : split_characters(valid)) {
    const bool control = character < "!" || (character >= "\x7F" && character <= "\u00A0");
    word += control || character == "\uFEFF" ? "_" : character;
  }
  return word;
}

Notation::Notation(const Puzzle& puzzle) : board_(labelled_board(puzzle.board, puzzle.grid)) {
  for (const Piece& piece : puzzle.pieces) {
    std::string stem = stem_of(piece.name);
    while (pieces_by_stem_.contains(stem)) stem += '\'';
    if (decimal_digits.find(stem.back()) != std::string_view::npos) separator_ = ":";
    pieces_by_stem_.emplace(stem, static_cast<int>(stems_.size()));
    stems_.push_back(stem);
    has_copies_.push_back(piece.max_count > 1);
    paints_.push_back(piece.paint);
  }
}

std::string Notation::word_for(int piece, int copy) const {
  if (copy == 1 && !has_copies_[piece]) return stems_[piece];
  return stems_[piece] + separator_ + std::to_string(copy);
}

Chart Notation::lay_out(const Solution& solution) const {
  Chart chart = board_;
  const int kinds = static_cast<int>(stems_.size());
  chart.kinds = kinds;
  std::vector<int> copies(kinds);
  for (const auto& [piece, cells] : solution) {
    if (piece < 0 || piece >= kinds) throw InputError("a placement is of no piece of the puzzle");
    for (const Cell cell : cells) {
      if (chart.owner(cell) != Chart::empty) {
        throw InputError("a placement lies off the board or on another");
      }
      chart.owners[chart.index_of(cell)] = static_cast<int>(chart.names.size());
    }
    chart.identities.push_back(piece + kinds * copies[piece]);
    chart.names.push_back(word_for(piece, ++copies[piece]));
    chart.paints.push_back(paints_[piece]);
  }
  chart.name_width = widest(chart.names);
  std::erase_if(chart.labels, [&](const auto& label) { return chart.owner(label.first) >= 0; });
  return chart;
}

std::optional<int> Notation::piece_of(std::string_view word) const {
  auto found = pieces_by_stem_.find(word);
  const std::string_view numbered = word.substr(0, word.find_last_not_of(decimal_digits) + 1);
  if (found == pieces_by_stem_.end() && numbered != word && numbered.ends_with(separator_)) {
    found = pieces_by_stem_.find(numbered.substr(0, numbered.size() - separator_.size()));
  }
  if (found == pieces_by_stem_.end()) return std::nullopt;
  return found->second;
}

Chart chart_of(const Square& square, const std::vector<Piece>& pieces) {
  const auto is_inside = [&](Cell cell) {
    return std::min(cell.row, cell.column) >= 0 && std::max(cell.row, cell.column) < square.side;
  };
  const auto fits = [&](const Placement& placement) {
    return std::all_of(placement.cells.begin(), placement.cells.end(), is_inside);
  };
  if (square.side < 1 || 1.0 * square.side * square.side > max_drawn_cells ||
      !std::all_of(square.placements.begin(), square.placements.end(), fits)) {
    throw InputError("the square's side is out of range, or too short for its placements");
  }
  if (pieces.empty()) return chart_of(square);
  Puzzle puzzle;
  puzzle.pieces = pieces;
  for (int row = 0; row < square.side; ++row) {
    for (int column = 0; column < square.side; ++column) puzzle.board.push_back({{row, column}});
  }
  return Notation(puzzle).lay_out(square.placements);
}

}  // namespace tessera::formats

std::string tessera::to_text(const Puzzle& puzzle, const Solution& solution) {
  return formats::write_chart(formats::Notation(puzzle).lay_out(solution));
}

std::string tessera::square_text(const Square& square, const std::vector<Piece>& pieces) {
  return formats::write_chart(formats::chart_of(square, pieces));
}
