#include "formats/tetromino/square_text.hpp"

#include "square/shapes.hpp"

namespace tessera::formats {

std::string piece_name(int index, int pieces) {
  if (pieces > square::max_canonical_pieces) return std::to_string(index + 1);
  return {static_cast<char>(index < 26 ? 'A' + index : 'a' + index - 26)};
}

std::vector<std::vector<int>> owners_of(const Square& square) {
  std::vector<std::vector<int>> owners(square.side, std::vector<int>(square.side, -1));
  for (int index = 0; index < std::ssize(square.placements); ++index) {
    for (const Cell& cell : square.placements[index].cells) {
      owners.at(cell.row).at(cell.column) = index;
    }
  }
  return owners;
}

}  // namespace tessera::formats

std::string tessera::to_text(const Square& square) {
  const int pieces = static_cast<int>(square.placements.size());
  const std::size_t width = pieces == 0 ? 1 : formats::piece_name(pieces - 1, pieces).size();
  std::string text;
  for (const std::vector<int>& row : formats::owners_of(square)) {
    for (const int& owner : row) {
      const std::string name = owner < 0 ? "." : formats::piece_name(owner, pieces);
      if (width > 1 && &owner != row.data()) text += ' ';
      text.append(width - name.size(), ' ').append(name);
    }
    text += '\n';
  }
  return text;
}
