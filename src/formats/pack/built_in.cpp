#include "formats/pack/built_in.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include <fmt/format.h>

#include "formats/pack/board_text.hpp"
#include "formats/text/lines.hpp"
#include "geometry/lattice.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera {
namespace {

using geometry::Lattice;
using geometry::lattice_of;
using geometry::Shape;

/// One orientation to stand for all: as flat as can be, then as low, then last in reading order.
Shape standard_form(const Lattice& lattice, const std::vector<Cell>& cells, bool solid) {
  const std::vector<Shape> forms = lattice.orientations(cells, Turn::flip, solid);
  return *std::min_element(forms.begin(), forms.end(), [](const Shape& a, const Shape& b) {
    const Cell box_a = geometry::extent(a);
    const Cell box_b = geometry::extent(b);
    return box_a == box_b ? b < a : box_a < box_b;
  });
}

/// Every connected shape of so many cells, each grown from one with a cell fewer.
std::set<Shape> connected_shapes(const Lattice& lattice, int size, bool solid) {
  if (size == 1) return {Shape{Cell{}}};
  std::set<Shape> shapes;
  for (const Shape& smaller : connected_shapes(lattice, size - 1, solid)) {
    for (const Cell cell : smaller) {
      for (const Cell added : lattice.neighbours(cell)) {
        if (!solid && added.layer != 0) continue;
        if (std::binary_search(smaller.begin(), smaller.end(), added)) continue;
        Shape grown = smaller;
        grown.push_back(added);
        shapes.insert(standard_form(lattice, grown, solid));
      }
    }
  }
  return shapes;
}

/// `letters` names the shapes in the order of their standard forms.
std::vector<Piece> lettered(GridKind grid, int size, std::string_view letters, bool solid = false) {
  std::vector<Piece> pieces;
  for (const Shape& shape : connected_shapes(lattice_of(grid), size, solid)) {
    pieces.push_back({std::string(1, letters.at(pieces.size())), shape});
  }
  std::sort(pieces.begin(), pieces.end(),
            [](const Piece& a, const Piece& b) { return a.name < b.name; });
  return pieces;
}

std::vector<Piece> pentominoes() {
  return lettered(GridKind::square, 5, "IUPXNYZFTWVL");
}

std::vector<Piece> tetracubes() {
  return lettered(GridKind::square, 4, "IOSTLABP", true);
}

/// The pentominoes, and in lower case the shapes that are not flat.
std::vector<Piece> pentacubes() {
  std::vector<Piece> pieces = pentominoes();
  char letter = 'a';
  for (const Shape& shape : connected_shapes(lattice_of(GridKind::square), 5, true)) {
    if (geometry::extent(shape).layer > 1) pieces.push_back({std::string(1, letter++), shape});
  }
  return pieces;
}

std::vector<Piece> hexiamonds() {
  return lettered(GridKind::triangle, 6, "XIOHGVSCFPEJ");
}

/// A mirror image that no rotation gives is a piece of its own, with the lower-case letter.
std::vector<Piece> one_sided(GridKind grid, std::vector<Piece> two_sided) {
  const Lattice& lattice = lattice_of(grid);
  std::vector<Piece> pieces;
  for (Piece& piece : two_sided) {
    piece.turn = Turn::rotate;
    pieces.push_back(piece);
    const std::vector<Shape> turned = lattice.orientations(piece.cells, Turn::rotate, false);
    for (Cell& cell : piece.cells) cell.column = -cell.column;
    piece.cells = lattice.normalised(piece.cells);
    piece.name = formats::lower_case(piece.name);
    if (std::count(turned.begin(), turned.end(), piece.cells) == 0) pieces.push_back(piece);
  }
  return pieces;
}

std::vector<Piece> kanoodle() {
  std::vector<Piece> pieces;
  char letter = 'A';
  for (const char* drawing :
       {"####\n#", "##\n.###", "###\n##", "#.#\n###", "#\n#\n###", "#\n##\n.##", ".#\n###\n.#",
        "####\n.#", "####", "###\n#", "##\n##", "##\n#"}) {
    pieces.push_back({std::string(1, letter++), formats::read_shape({drawing})});
  }
  return pieces;
}

/// Kanoodle's, with other shapes for the cross, the bar and the square.
std::vector<Piece> iq_puzzler_pro() {
  std::vector<Piece> pieces = kanoodle();
  pieces['G' - 'A'].cells = formats::read_shape({".##\n##\n.#"});
  pieces['I' - 'A'].cells = formats::read_shape({"###\n.#"});
  pieces['K' - 'A'].cells = formats::read_shape({".##\n##"});
  return pieces;
}

/// The shapes of up to four cubes that are not boxes.
std::vector<Piece> soma() {
  std::vector<Piece> pieces = tetracubes();
  for (const Piece& tricube : lettered(GridKind::square, 3, "IV", true)) pieces.push_back(tricube);
  std::erase_if(pieces, [](const Piece& piece) {
    const Cell box = geometry::extent(piece.cells);
    return box.row * box.column * box.layer == std::ssize(piece.cells);
  });
  return pieces;
}

struct BuiltInSet {
  GridKind grid;
  std::string_view name;
  std::vector<Piece> (*pieces)();
};

constexpr std::string_view set_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghi";

constexpr std::array<BuiltInSet, 20> built_in_table = {{
    {GridKind::square, "dominoes", [] { return lettered(GridKind::square, 2, "D"); }},
    {GridKind::square, "trominoes", [] { return lettered(GridKind::square, 3, "IL"); }},
    {GridKind::square, "tetrominoes", [] { return lettered(GridKind::square, 4, "IOSTL"); }},
    {GridKind::square, "pentominoes", pentominoes},
    {GridKind::square, "hexominoes", [] { return lettered(GridKind::square, 6, set_letters); }},
    {GridKind::square, "one-sided-pentominoes",
     [] { return one_sided(GridKind::square, pentominoes()); }},
    {GridKind::square, "tetracubes", tetracubes},
    {GridKind::square, "pentacubes", pentacubes},
    {GridKind::square, "soma", soma},
    {GridKind::square, "kanoodle", kanoodle},
    {GridKind::square, "iq-puzzler-pro", iq_puzzler_pro},
    {GridKind::hex, "trihexes", [] { return lettered(GridKind::hex, 3, "IVA"); }},
    {GridKind::hex, "tetrahexes", [] { return lettered(GridKind::hex, 4, "IOSJUPY"); }},
    {GridKind::hex, "pentahexes", [] { return lettered(GridKind::hex, 5, set_letters); }},
    {GridKind::triangle, "pentiamonds", [] { return lettered(GridKind::triangle, 5, "IPCL"); }},
    {GridKind::triangle, "hexiamonds", hexiamonds},
    {GridKind::triangle, "one-sided-hexiamonds",
     [] { return one_sided(GridKind::triangle, hexiamonds()); }},
    {GridKind::triangle, "heptiamonds",
     [] { return lettered(GridKind::triangle, 7, set_letters); }},
    {GridKind::sphere, "kanoodle", kanoodle},
    {GridKind::sphere, "iq-puzzler-pro", iq_puzzler_pro},
}};

/// Without a grid, a set of any.
std::vector<Piece> set_named(std::optional<GridKind> grid, std::string_view name) {
  std::vector<std::string_view> grids;
  std::vector<std::string_view> names;
  for (const BuiltInSet& known : built_in_table) {
    const bool on_grid = known.grid == grid.value_or(known.grid);
    if (known.name == formats::lower_case(name)) {
      if (on_grid) return known.pieces();
      grids.push_back(lattice_of(known.grid).name);
    }
    if (on_grid && std::count(names.begin(), names.end(), known.name) == 0)
      names.push_back(known.name);
  }
  if (!grids.empty()) {
    throw InputError(fmt::format(R"(the set {} needs grid = "{}", and this puzzle's is "{}")",
                                 formats::lower_case(name), fmt::join(grids, R"(" or ")"),
                                 lattice_of(*grid).name));
  }
  throw InputError(fmt::format("{} is not a built-in set; {}{}", formats::in_quotes(name),
                               names.empty() ? "this grid has none" : "those are ",
                               fmt::join(names, ", ")));
}

/// Letter case matters only where a set has both.
Piece piece_named(std::optional<GridKind> grid, std::string_view set, std::string_view name) {
  const std::vector<Piece> pieces = set_named(grid, set);
  for (const Piece& piece : pieces) {
    if (piece.name == name) return piece;
  }
  std::string names;
  for (const Piece& piece : pieces) {
    if (formats::lower_case(piece.name) == formats::lower_case(name)) return piece;
    names += ' ' + piece.name;
  }
  throw InputError(formats::in_quotes(name) + " is not a piece of the set " +
                   formats::lower_case(set) + "; those are" + names);
}

std::vector<Piece> pieces_named(std::optional<GridKind> grid, std::string_view set) {
  using formats::trim;
  if (const std::size_t colon = set.find(':'); colon != std::string_view::npos) {
    return {piece_named(grid, trim(set.substr(0, colon)), trim(set.substr(colon + 1)))};
  }
  if (trim(set).size() == 1) return {piece_named(grid, "pentominoes", trim(set))};
  return set_named(grid, trim(set));
}

}  // namespace

std::vector<std::string_view> formats::built_in_sets(GridKind grid) {
  std::vector<std::string_view> names;
  for (const BuiltInSet& known : built_in_table) {
    if (known.grid == grid) names.push_back(known.name);
  }
  return names;
}

std::vector<Piece> formats::built_in_pieces_on(GridKind grid, std::string_view set) {
  return pieces_named(grid, set);
}

std::vector<Piece> built_in_pieces(std::string_view set) {
  return pieces_named(std::nullopt, set);
}

}  // namespace tessera
