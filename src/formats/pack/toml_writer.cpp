#include <algorithm>
#include <functional>
#include <set>

#include <fmt/format.h>

#include "formats/pack/chart.hpp"
#include "formats/pack/notation.hpp"
#include "formats/text/decode.hpp"
#include "geometry/lattice.hpp"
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
std::string drawing_entry(std::string_view key, std::vector<Cell> cells, GridKind grid,
                          std::vector<std::string> words) {
  // A drawing begins at the origin.
  const Cell least = geometry::corner(std::vector{geometry::corner(cells), Cell{}});
  const Cell slide = geometry::lattice_of(grid).way_home({&least, 1});
  for (Cell& cell : cells) cell = geometry::plus(cell, slide);
  formats::Chart chart = formats::empty_chart(cells, grid);
  for (int i = 0; i < std::ssize(cells); ++i) chart.owners[chart.index_of(cells[i])] = i;
  chart.names = std::move(words);
  // Labels are parted by spaces even when each is one letter.
  chart.name_width = std::max(formats::widest(chart.names), key == "labels" ? 2 : 1);
  return fmt::format("{} = \"\"\"\n{}\"\"\"\n", key, escaped(formats::write_chart(chart), true));
}

std::string symbol_of(Cell cell, GridKind grid) {
  if (grid != GridKind::triangle) return "#";
  return geometry::lattice_of(grid).alike(cell, {}) ? "v" : "^";
}

std::string board_entries(const std::vector<BoardCell>& board, GridKind grid) {
  // A drawing in ? alone would not say which way its triangles point.
  const bool unfilled = grid == GridKind::triangle &&
                        std::all_of(board.begin(), board.end(), std::mem_fn(&BoardCell::optional));
  std::vector<Cell> cells;
  std::vector<std::string> symbols;
  std::vector<std::string> labels;
  for (const BoardCell& cell : board) {
    cells.push_back(cell.at);
    symbols.push_back(cell.optional && !unfilled ? "?" : symbol_of(cell.at, grid));
    labels.push_back(cell.label.empty() ? "." : formats::as_word(cell.label));
  }
  const bool labelled = std::count(labels.begin(), labels.end(), ".") < std::ssize(labels);
  return drawing_entry("board", cells, grid, symbols) +
         (labelled ? drawing_entry("labels", cells, grid, labels) : "") +
         (unfilled ? "fill = false\n" : "");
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

std::string group_entry(const Piece& piece) {
  if (piece.groups.empty()) return "";
  if (piece.groups.size() == 1 && piece.groups[0].second == piece.max_count) {
    return fmt::format("group = {}\n", piece.groups[0].first);
  }
  std::vector<std::string> pairs;
  pairs.reserve(piece.groups.size());
  for (const auto& [group, most] : piece.groups) {
    pairs.push_back(fmt::format("[{}, {}]", group, std::min(most, unlimited - 1)));
  }
  return fmt::format("group = [{}]\n", fmt::join(pairs, ", "));
}

std::string groups_table(const std::vector<LabelGroup>& groups) {
  std::string table = groups.empty() ? "" : "\n[groups]\n";
  for (const LabelGroup& group : groups) {
    std::vector<std::string> labels;
    labels.reserve(group.labels.size());
    for (const std::string& label : group.labels)
      labels.push_back(escaped(formats::as_word(label)));
    table += fmt::format("\"{}\" = [\"{}\"]\n", escaped(group.name), fmt::join(labels, "\", \""));
  }
  return table;
}

std::string piece_table(const Piece& piece, std::string_view name, GridKind grid) {
  std::string table = "\n[[piece]]\n" + text_entry("name", name);
  if (piece.turn != Turn::flip) {
    table += text_entry("turn", piece.turn == Turn::fixed ? "fixed" : "rotate");
  }
  table += count_entry(piece);
  if (!piece.paint.empty()) table += text_entry("colour", piece.paint);
  table += group_entry(piece);
  if (piece.weight != 1) table += fmt::format("weight = {}\n", piece.weight);
  const std::vector<Cell> cells = geometry::lattice_of(grid).normalised(piece.cells);
  std::vector<std::string> symbols;
  symbols.reserve(cells.size());
  for (const Cell cell : cells) symbols.push_back(symbol_of(cell, grid));
  return table + drawing_entry("shape", cells, grid, symbols);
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
  if (puzzle.grid != GridKind::square)
    text += text_entry("grid", geometry::lattice_of(puzzle.grid).name);
  if (!puzzle.board.empty()) text += board_entries(puzzle.board, puzzle.grid);
  if (puzzle.max_holes) text += fmt::format("max_holes = {}\n", *puzzle.max_holes);
  text += groups_table(puzzle.label_groups);
  std::set<std::string> names;
  for (const Piece& piece : puzzle.pieces) {
    std::string name = piece.name;
    while (!name.empty() && !names.insert(name).second) name += '\'';
    text += piece_table(piece, name, puzzle.grid);
  }
  return text;
}

}  // namespace tessera
