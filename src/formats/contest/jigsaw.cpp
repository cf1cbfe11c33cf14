#include "formats/contest/jigsaw.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/contest/words.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using contest::JigsawPiece;

struct TextRow {
  std::string_view text;
  std::size_t line = 0;
  int indent = 0;
};

/// The rows between two blank lines.
using Paragraph = std::vector<TextRow>;

std::vector<Paragraph> paragraphs_of(std::string_view text) {
  std::vector<Paragraph> paragraphs;
  std::size_t number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    for (std::string_view rest = trim(line); !rest.empty();) {
      if (paragraphs.empty() || paragraphs.back().back().line + 1 < number) {
        paragraphs.emplace_back();
      }
      const std::string_view row = rest.substr(0, rest.find_first_of(" \t"));
      paragraphs.back().push_back({row, number, static_cast<int>(row.data() - line.data())});
      rest = trim(rest.substr(row.size()));
    }
  }
  return paragraphs;
}

char letter_at(const TextRow& row, int column) {
  if (const std::optional<char> letter = upper_letter(row.text[column])) return *letter;
  throw InputError(fmt::format("unexpected {}; a piece is drawn with a letter and dots",
                               quoted_character(row.text.substr(column))),
                   row.line);
}

std::vector<JigsawPiece> pieces_of(const Paragraph& rows) {
  const bool rows_share_lines = rows.size() > rows.back().line - rows.front().line + 1;
  std::vector<JigsawPiece> pieces;
  for (int index = 0; index < std::ssize(rows); ++index) {
    const TextRow& row = rows[index];
    for (int column = 0; column < std::ssize(row.text); ++column) {
      if (row.text[column] == '.') continue;
      const char letter = letter_at(row, column);
      if (pieces.empty() || pieces.back().letter != letter) {
        const bool came_before = std::any_of(pieces.begin(), pieces.end(), [&](const auto& piece) {
          return piece.letter == letter;
        });
        if (!pieces.empty() &&
            (!rows_share_lines || came_before || pieces.back().cells.back().row == index)) {
          throw InputError(fmt::format("{} and {} are mixed; draw each piece with one letter, and "
                                       "leave a blank line before the next",
                                       pieces.back().letter, letter),
                           row.line);
        }
        pieces.push_back({letter, {}});
      }
      pieces.back().cells.push_back({index, column + (rows_share_lines ? 0 : row.indent)});
    }
  }
  if (pieces.empty()) throw InputError("this piece has only dots", rows.front().line);
  return pieces;
}

}  // namespace

std::vector<JigsawPiece> read_jigsaw(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  std::vector<JigsawPiece> pieces;
  for (const Paragraph& paragraph : paragraphs_of(text)) {
    for (JigsawPiece& piece : pieces_of(paragraph)) pieces.push_back(std::move(piece));
    if (std::ssize(pieces) > contest::max_jigsaw_pieces) {
      throw InputError(fmt::format("there are more than {} pieces", contest::max_jigsaw_pieces),
                       paragraph.front().line);
    }
  }
  if (pieces.empty()) throw InputError("the file holds no piece");
  return pieces;
}

}  // namespace tessera::formats
