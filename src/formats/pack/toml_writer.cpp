#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "formats/pack/chart.hpp"
#include "formats/pack/notation.hpp"
#include "formats/text/decode.hpp"
#include "geometry/shape.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera {
namespace {

/// `text` for the inside of a TOML string; `keep_lines` for one in triple quotes.
std::string escaped(std::string_view text, bool keep_lines = false) {
  std::string result;
  for (const char c : formats::valid_utf8(text)) {
    const auto code = static_cast<unsigned char>(c);
    if ((code < 0x20 || code == 0x7F) && !(keep_lines && c == '\n')) {
      result += fmt::format("\\u{:04X}", code);
    } else {
      if (c == '"' || c == '\\') result += '\\';
      result += c;
    }
  }
  return result;
}

std::string text_entry(std::string_view key, std::string_view text) {
  return fmt::format("{} = \"{}\"\n", key, escaped(text));
}

/// A drawing with `words[i]` on `cells[i]`.
std::string drawing_entry(std::string_view key, const std::vector<Cell>& cells,
                          std::vector<std::string> words) {
  formats::Chart chart = formats::empty_chart(cells);
  for (int i = 0; i < std::ssize(cells); ++i) chart.owners[chart.index_of(cells[i])] = i;
  chart.names = std::move(words);
  // Labels are parted by spaces even when each is one letter.
  chart.name_width = std::max(formats::widest(chart.names), key == "labels" ? 2 : 1);
  return fmt::format("{} = \"\"\"\n{}\"\"\"\n", key, escaped(formats::write_chart(chart), true));
}

std::string board_entries(const std::vector<BoardCell>& board) {
  std::vector<Cell> cells;
  std::vector<std::string> symbols;
  std::vector<std::string> labels;
  for (const BoardCell& cell : board) {
    cells.push_back(cell.at);
    symbols.emplace_back(cell.optional ? "?" : "#");
    labels.push_back(cell.label.empty() ? "." : formats::as_word(cell.label));
  }
  const bool labelled = std::count(labels.begin(), labels.end(), ".") < std::ssize(labels);
  return drawing_entry("board", cells, symbols) +
         (labelled ? drawing_entry("labels", cells, labels) : "");
}

std::string count_entry(const Piece& piece) {
  if (piece.min_count == piece.max_count) {
    return piece.min_count == 1 ? "" : fmt::format("count = {}\n", piece.min_count);
  }
  if (piece.max_count != unlimited) {
    return text_entry("count", fmt::format("{}..{}", piece.min_count, piece.max_count));
  }
  return text_entry("count",
                    piece.min_count == 0 ? "any" : fmt::format("{}..any", piece.min_count));
}

std::string piece_table(const Piece& piece, std::string_view name) {
  std::string table = "\n[[piece]]\n" + text_entry("name", name);
  if (piece.turn != Turn::flip) {
    table += text_entry("turn", piece.turn == Turn::fixed ? "fixed" : "rotate");
  }
  return table + count_entry(piece) +
         drawing_entry("shape", geometry::normalised(piece.cells),
                       std::vector<std::string>(piece.cells.size(), "#"));
}

}  // namespace

std::string to_toml(const Puzzle& puzzle) {
  const auto is_coloured = [](const BoardCell& cell) { return cell.colour != 0; };
  // Colours on the pieces alone forbid nothing.
  if (std::any_of(puzzle.board.begin(), puzzle.board.end(), is_coloured)) {
    throw InputError("a puzzle file cannot hold colours");
  }
  std::string text = "version = 1\n";
  if (!puzzle.title.empty()) text += text_entry("title", puzzle.title);
  if (!puzzle.board.empty()) text += board_entries(puzzle.board);
  if (puzzle.max_holes) text += fmt::format("max_holes = {}\n", *puzzle.max_holes);
  std::set<std::string> names;
  for (const Piece& piece : puzzle.pieces) {
    std::string name = piece.name;
    while (!name.empty() && !names.insert(name).second) name += '\'';
    text += piece_table(piece, name);
  }
  return text;
}

}  // namespace tessera
