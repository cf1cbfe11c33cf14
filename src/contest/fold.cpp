#include <string_view>

#include <fmt/core.h>

#include "tessera/contest.hpp"
#include "tessera/error.hpp"

namespace tessera::contest {
namespace {

/// The marks on the side of the paper that faces the reader, row by row. It starts as one panel.
struct Paper {
  int height = 2;
  int width = 3;
  std::string marks = std::string(6, ' ');
};

char from_behind(char mark) {
  return mark == '#' ? 'o' : mark == 'o' ? '#' : mark;
}

/// Opens `fold`. The half that had moved comes back mirrored, and shows its other side.
Paper unfold(const Paper& folded, const Fold& fold) {
  const int height = fold.horizontal ? 2 * folded.height + 1 : folded.height;
  const int width = fold.horizontal ? folded.width : 2 * folded.width + 1;
  // Whatever the two halves leave uncovered is the crease between them.
  Paper open{height, width, std::string(height * width, fold.towards ? '#' : 'o')};
  for (int row = 0; row < folded.height; ++row) {
    for (int column = 0; column < folded.width; ++column) {
      const char mark = folded.marks[row * folded.width + column];
      const int mirror_row = fold.horizontal ? height - 1 - row : row;
      const int mirror_column = fold.horizontal ? column : width - 1 - column;
      open.marks[row * width + column] = mark;
      open.marks[mirror_row * width + mirror_column] = from_behind(mark);
    }
  }
  return open;
}

}  // namespace

std::string creases(std::span<const Fold> folds) {
  if (folds.empty() || std::ssize(folds) > max_folds) {
    throw InputError(fmt::format("there are {} folds; give 1 to {}", folds.size(), max_folds));
  }
  Paper paper;
  for (auto fold = folds.rbegin(); fold != folds.rend(); ++fold) paper = unfold(paper, *fold);

  std::string text;
  for (int row = 0; row < paper.height; ++row) {
    const auto line = std::string_view(paper.marks).substr(row * paper.width, paper.width);
    text.append(line.substr(0, line.find_last_not_of(' ') + 1)).push_back('\n');
  }
  return text;
}

}  // namespace tessera::contest
