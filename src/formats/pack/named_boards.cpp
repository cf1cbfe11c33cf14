#include "formats/pack/named_boards.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>

#include <fmt/core.h>

#include "formats/pack/limits.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "geometry/lattice.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

/// A family of boards, one for each length `n` of its side.
struct BoardFamily {
  GridKind grid;
  std::string_view name;
  bool solid;
  /// Asked of `2n` rows of `4n` columns, in `n` layers if it is solid.
  bool (*has)(Cell at, int n);
};

constexpr std::array<BoardFamily, 6> board_families = {{
    {GridKind::hex, "hexagon", false,
     [](Cell at, int n) {
       return std::max(at.row, at.column) < 2 * n - 1 &&
              std::abs(at.row + at.column - 2 * (n - 1)) < n;
     }},
    {GridKind::hex, "triangle", false,
     [](Cell at, int n) { return std::max(at.row, at.column) < n && at.row + at.column >= n - 1; }},
    // The middle column is odd, so that the top row begins with a triangle that points up.
    {GridKind::triangle, "hexagon", false,
     [](Cell at, int n) {
       return std::abs(at.column - (2 * n - 1 + n % 2)) <= n + std::min(at.row, 2 * n - 1 - at.row);
     }},
    {GridKind::triangle, "triangle", false,
     [](Cell at, int n) { return at.row < n && std::abs(at.column - (n - 1 + n % 2)) <= at.row; }},
    {GridKind::sphere, "pyramid", true,
     [](Cell at, int n) { return std::max(at.row, at.column) < n - at.layer; }},
    // It stands on an edge, since the layers are square.
    {GridKind::sphere, "tetrahedron", true,
     [](Cell at, int n) {
       return at.row < n && at.row >= n - 1 - at.layer && at.column < n - at.layer;
     }},
}};

/// The cells of a box that `has` accepts.
template <class Has>
std::vector<BoardCell> cells_within(Cell box, std::size_t line, Has has) {
  std::vector<BoardCell> board;
  for (int layer = 0; layer < box.layer; ++layer) {
    for (int row = 0; row < box.row; ++row) {
      for (int column = 0; column < box.column; ++column) {
        if (has(Cell{row, column, layer})) board.push_back({{row, column, layer}});
      }
      if (board.size() > pack::max_board_cells) refuse_size("board", line);
    }
  }
  return board;
}

std::vector<BoardCell> sized_board(std::string_view text, GridKind grid, std::size_t line) {
  std::string size = lower_case(text);
  constexpr std::string_view times = "×";
  for (std::size_t at = 0; (at = size.find(times, at)) != std::string::npos;) {
    size.replace(at, times.size(), "x");
  }
  std::vector<int> sides = whole_numbers(size, 'x');
  if (sides.size() == 2) sides.push_back(1);
  if (sides.size() != 3 || std::count(sides.begin(), sides.end(), 0) > 0) {
    throw InputError(
        in_quotes(text) + " is not a size such as 6x10 (rows x columns) or 3x4x5 (x layers)", line);
  }
  if (1.0 * sides[0] * sides[1] * sides[2] > pack::max_board_cells) refuse_size("board", line);
  if (grid == GridKind::sphere && sides[2] > 1) {
    throw InputError(
        R"(a size gives one layer of spheres; for more, draw them or write "pyramid 5")", line);
  }
  if (grid != GridKind::triangle) {
    return cells_within({sides[0], sides[1], sides[2]}, line, [](Cell) { return true; });
  }
  const int length = 2 * sides[1];
  const Cell box{sides[0], length + sides[0] - 1, sides[2]};
  if (1.0 * box.row * box.column * box.layer > max_drawn_cells) {
    throw InputError(
        fmt::format("the board spans more than the limit of {} cells", max_drawn_cells), line);
  }
  return cells_within(box, line,
                      [&](Cell at) { return at.column >= at.row && at.column < at.row + length; });
}

}  // namespace

void refuse_size(std::string_view what, std::size_t line) {
  throw InputError(
      fmt::format("the {} has more than the limit of {} cells", what, pack::max_board_cells), line);
}

bool names_a_board(std::string_view text) {
  const auto is_letter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
  const std::string_view start = text.substr(0, 3);
  return whole_number(text.substr(0, 1)) ||
         (start.size() == 3 && std::all_of(start.begin(), start.end(), is_letter) &&
          start[0] != start[1]);
}

std::vector<BoardCell> named_board(std::string_view text, GridKind grid, std::size_t line) {
  const geometry::Lattice& lattice = geometry::lattice_of(grid);
  if (!lattice.has_layers) {
    throw InputError(fmt::format("a board on the {} grid must be drawn", lattice.name), line);
  }
  if (whole_number(text.substr(0, 1))) return sized_board(text, grid, line);

  const std::string lower = lower_case(text);
  std::string names;
  std::string elsewhere;
  for (const BoardFamily& family : board_families) {
    const bool matches = lower.starts_with(family.name);
    if (family.grid != grid) {
      if (matches)
        elsewhere += fmt::format("{}\"{}\"", elsewhere.empty() ? "" : " or ",
                                 geometry::lattice_of(family.grid).name);
      continue;
    }
    names += fmt::format(", \"{} 4\"", family.name);
    if (!matches) continue;
    const int n = whole_number(text.substr(family.name.size())).value_or(0);
    if (n == 0) {
      throw InputError(fmt::format("{} needs the length of its side, as in \"{} 4\"",
                                   in_quotes(text), family.name),
                       line);
    }
    if (0.5 * n * n > pack::max_board_cells) refuse_size("board", line);
    return cells_within({2 * n, 4 * n, family.solid ? n : 1}, line,
                        [&](Cell at) { return family.has(at, n); });
  }
  throw InputError(
      fmt::format("{} is not a board of the {} grid; {}", in_quotes(text), lattice.name,
                  elsewhere.empty() ? "write \"6x10\"" + names + " or a drawing"
                                    : "it needs grid = " + elsewhere),
      line);
}

}  // namespace tessera::formats
