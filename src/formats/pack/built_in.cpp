#include <algorithm>
#include <array>
#include <set>

#include "formats/text/lines.hpp"
#include "geometry/parts.hpp"
#include "geometry/shape.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera {
namespace {

using geometry::Shape;

/// One orientation to stand for all: as flat as can be, then as low, then last in reading order.
Shape standard_form(const std::vector<Cell>& cells, bool solid) {
  const std::vector<Shape> forms = geometry::orientations(cells, Turn::flip, solid);
  return *std::min_element(forms.begin(), forms.end(), [](const Shape& a, const Shape& b) {
    const Cell box_a = geometry::extent(a);
    const Cell box_b = geometry::extent(b);
    return box_a == box_b ? b < a : box_a < box_b;
  });
}

/// Every connected shape of so many squares or cubes, each grown from one with a cell fewer.
std::set<Shape> connected_shapes(int size, bool solid) {
  if (size == 1) return {Shape{Cell{}}};
  std::set<Shape> shapes;
  for (const Shape& smaller : connected_shapes(size - 1, solid)) {
    for (const Cell cell : smaller) {
      for (const Cell step : std::span(geometry::neighbour_steps).first(solid ? 6 : 4)) {
        const Cell added = geometry::plus(cell, step);
        if (std::binary_search(smaller.begin(), smaller.end(), added)) continue;
        Shape grown = smaller;
        grown.push_back(added);
        shapes.insert(standard_form(grown, solid));
      }
    }
  }
  return shapes;
}

/// `letters` names the shapes in the order of their standard forms.
std::vector<Piece> lettered(int size, bool solid, std::string_view letters) {
  std::vector<Piece> pieces;
  for (const Shape& shape : connected_shapes(size, solid)) {
    pieces.push_back({std::string(1, letters.at(pieces.size())), shape});
  }
  std::sort(pieces.begin(), pieces.end(),
            [](const Piece& a, const Piece& b) { return a.name < b.name; });
  return pieces;
}

std::vector<Piece> pentominoes() {
  return lettered(5, false, "IUPXNYZFTWVL");
}

std::vector<Piece> tetracubes() {
  return lettered(4, true, "IOSTLABP");
}

/// A mirror image that no rotation gives is a piece of its own, with the lower-case letter.
std::vector<Piece> one_sided_pentominoes() {
  std::vector<Piece> pieces;
  for (Piece& piece : pentominoes()) {
    piece.turn = Turn::rotate;
    pieces.push_back(piece);
    const std::vector<Shape> turned = geometry::orientations(piece.cells, Turn::rotate, false);
    for (Cell& cell : piece.cells) cell.column = -cell.column;
    piece.cells = geometry::normalised(piece.cells);
    piece.name = formats::lower_case(piece.name);
    if (std::count(turned.begin(), turned.end(), piece.cells) == 0) pieces.push_back(piece);
  }
  return pieces;
}

/// The shapes of up to four cubes that are not boxes.
std::vector<Piece> soma() {
  std::vector<Piece> pieces = tetracubes();
  for (const Piece& tricube : lettered(3, true, "IV")) pieces.push_back(tricube);
  std::erase_if(pieces, [](const Piece& piece) {
    const Cell box = geometry::extent(piece.cells);
    return box.row * box.column * box.layer == std::ssize(piece.cells);
  });
  return pieces;
}

struct Set {
  std::string_view name;
  std::vector<Piece> (*pieces)();
};

constexpr std::array<Set, 8> sets = {{
    {"dominoes", [] { return lettered(2, false, "D"); }},
    {"trominoes", [] { return lettered(3, false, "IL"); }},
    {"tetrominoes", [] { return lettered(4, false, "IOSTL"); }},
    {"pentominoes", pentominoes},
    {"hexominoes", [] { return lettered(6, false, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghi"); }},
    {"one-sided-pentominoes", one_sided_pentominoes},
    {"tetracubes", tetracubes},
    {"soma", soma},
}};

std::vector<Piece> set_named(std::string_view name) {
  std::string names;
  for (const Set& known : sets) {
    if (known.name == formats::lower_case(name)) return known.pieces();
    names.append(names.empty() ? "" : ", ").append(known.name);
  }
  throw InputError(formats::in_quotes(name) + " is not a built-in set; those are " + names);
}

/// Letter case matters only where a set has both.
Piece piece_named(std::string_view set, std::string_view name) {
  const std::vector<Piece> pieces = set_named(set);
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

}  // namespace

std::vector<Piece> built_in_pieces(std::string_view set) {
  using formats::trim;
  if (const std::size_t colon = set.find(':'); colon != std::string_view::npos) {
    return {piece_named(trim(set.substr(0, colon)), trim(set.substr(colon + 1)))};
  }
  if (trim(set).size() == 1) return {piece_named("pentominoes", trim(set))};
  return set_named(trim(set));
}

}  // namespace tessera
