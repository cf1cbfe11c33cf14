#include "formats/export/statement.hpp"

#include <algorithm>

#include "formats/pack/notation.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "pack/model/layout.hpp"

namespace tessera::formats {
namespace {

constexpr std::size_t max_word_bytes = 100;

/// `name` as a word, or else its number from 1.
std::string word_for(const std::string& name, std::size_t index) {
  std::string word = as_word(name);
  return word.empty() || word.size() > max_word_bytes ? fmt::format("#{}", index + 1) : word;
}

Statement state(const Puzzle& puzzle, const Control& control) {
  pack::Layout layout = pack::lay_out(puzzle, control);
  Statement statement;
  statement.has_board = true;
  statement.cover = std::move(layout.cover);
  statement.cover.kinds = layout.as_stated;
  const auto name_of = [&](Cell cell) {
    return layout.solid ? fmt::format("{},{},{}", cell.row, cell.column, cell.layer)
                        : cell_name(cell);
  };
  for (const Cell cell : layout.open.cells()) statement.cells.push_back(name_of(cell));
  for (const Piece& piece : puzzle.pieces) {
    statement.pieces.push_back(word_for(piece.name, statement.pieces.size()));
  }
  if (!puzzle.title.empty()) statement.remarks.push_back("Title: " + in_quotes(puzzle.title));
  statement.remarks.push_back(
      fmt::format("A cell is row,column{} from 0. A hole is a cell that stays empty.",
                  layout.solid ? ",layer" : ""));
  for (const Placement& pin : layout.pinned) {
    std::string& remark = statement.remarks.emplace_back("Pinned: " + statement.name_of(pin.piece));
    for (const Cell cell : pin.cells) remark += ' ' + name_of(cell);
  }
  return statement;
}

Statement state(const ExactCover& problem, const Control&) {
  pack::OptionCover options = pack::cover_of(problem);
  Statement statement;
  statement.cover = std::move(options.cover);
  statement.option_of_row = std::move(options.option_of_row);
  statement.remarks = {"Options are numbered from 0."};
  for (const std::string& item : problem.items) {
    statement.cells.push_back(word_for(item, statement.cells.size()));
  }
  return statement;
}

}  // namespace

std::string Statement::name_of(int kind) const {
  if (!has_board) return "option";
  return kind < std::ssize(pieces) ? "piece " + pieces[kind] : "hole";
}

std::string Statement::meaning_of(pack::Row row) const {
  std::string text = name_of(cover.kind_of(row));
  if (!has_board) text += ' ' + std::to_string(option_of_row[row]);
  for (const pack::CellIndex cell : cover.cells_of(row)) (text += ' ') += cells[cell];
  return text;
}

Statement statement_of(Problem problem, const Control& control) {
  return std::visit([&](const auto* known) { return state(*known, control); }, problem);
}

}  // namespace tessera::formats
