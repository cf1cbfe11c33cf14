#include "formats/pack/burrtools.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "formats/pack/gzip.hpp"
#include "formats/pack/limits.hpp"
#include "formats/pack/words.hpp"
#include "formats/pack/xml.hpp"
#include "formats/text/lines.hpp"
#include "geometry/lattice.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace {

using formats::in_quotes;
using formats::XmlElement;

constexpr std::ptrdiff_t max_tags = 2'000'000;
constexpr int deepest_element = 6;  // puzzle, problems, problem, shapes, shape, group

/// BurrTools writes an unsigned -1 for a number that is not set.
bool is_set(const XmlElement& node, const char* attribute) {
  const std::string* value = node.attribute(attribute);
  return value != nullptr && *value != "4294967295";
}

std::string name_of(const XmlElement& node) {
  const std::string* name = node.attribute("name");
  return name == nullptr ? "" : formats::valid_utf8(*name);
}

std::vector<Cell> positions_of(const std::vector<BoardCell>& cells) {
  std::vector<Cell> positions;
  positions.reserve(cells.size());
  for (const BoardCell& cell : cells) positions.push_back(cell.at);
  return positions;
}

/// BurrTools turns every piece in space, so on a flat board one may be stored standing up.
/// Returns false if it cannot lie.
bool lay_flat(const geometry::Lattice& lattice, std::vector<Cell>& cells) {
  const Cell box = geometry::extent(cells);
  if (box.layer > 1 && lattice.kind == GridKind::square) {
    for (Cell& cell : cells) std::swap(cell.layer, box.row == 1 ? cell.row : cell.column);
  }
  for (const geometry::Motion& motion : lattice.motions(Turn::flip, true)) {
    std::vector<Cell> turned = lattice.moved(cells, motion);
    if (turned.empty() || lattice.is_solid(turned)) continue;
    cells = std::move(turned);
    return true;
  }
  return false;
}

/// Each tag and attribute takes over 100 bytes in the tree, however short its text.
void refuse_too_many_tags(std::string_view text) {
  const auto is_mark = [](char c) { return c == '<' || c == '='; };
  if (std::count_if(text.begin(), text.end(), is_mark) <= max_tags) return;
  throw InputError(fmt::format("more than the limit of {} tags and attributes", max_tags));
}

class BurrToolsFile {
 public:
  explicit BurrToolsFile(std::string_view bytes) {
    constexpr std::size_t limit = formats::max_burrtools_mebibytes;
    if (bytes.size() > limit << 20) {
      throw InputError(fmt::format("larger than the limit of {} MiB", limit));
    }
    text_ = formats::is_gzip(bytes) ? formats::decode_text(formats::gunzip(bytes, limit))
                                    : formats::decode_text(bytes);
    refuse_too_many_tags(text_);
    document_ = formats::read_xml(text_, deepest_element);
    if (!root().exists()) throw InputError("not a BurrTools file: it has no <puzzle>");
    check_version();
    lattice_ = &read_grid();
    shapes_ = root().child("shapes").children_named("voxel");
    problems_ = root().child("problems").children_named("problem");
  }

  [[nodiscard]] int problems() const { return static_cast<int>(problems_.size()); }

  [[nodiscard]] Puzzle puzzle(int number_from_1) const {
    if (number_from_1 < 1 || number_from_1 > problems()) {
      throw InputError(
          fmt::format("there is no problem {}: the file has {}", number_from_1, problems()));
    }
    const XmlElement& problem = *problems_[number_from_1 - 1];
    const XmlElement& result = problem.child("result");
    if (!is_set(result, "id")) {
      refuse(result.exists() ? result : problem,
             "the problem has no result shape set; choose one in BurrTools with Set Result");
    }

    Puzzle puzzle;
    puzzle.title = name_of(problem);
    puzzle.grid = lattice_->kind;
    puzzle.board = cells_of(shape_named_by(result));
    puzzle.pieces = pieces_of(problem, !lattice_->is_solid(positions_of(puzzle.board)));
    const bool volume_varies =
        std::any_of(puzzle.pieces.begin(), puzzle.pieces.end(),
                    [](const Piece& piece) { return piece.min_count != piece.max_count; });
    if (volume_varies && is_set(problem, "maxHoles")) {
      puzzle.max_holes = number(problem, "maxHoles");
    }
    for (const XmlElement* pair : problem.child("bitmap").children_named("pair")) {
      puzzle.colour_pairs.emplace_back(number(*pair, "piece") + 1, number(*pair, "result") + 1);
    }
    return puzzle;
  }

 private:
  [[nodiscard]] const XmlElement& root() const { return document_.child("puzzle"); }

  [[noreturn]] void refuse(const XmlElement& node, const std::string& cause) const {
    throw InputError(cause, formats::line_at(text_, node.offset));
  }

  [[nodiscard]] int number(const XmlElement& node, const char* attribute,
                           std::optional<int> if_absent = std::nullopt) const {
    const std::string* text = node.attribute(attribute);
    const std::optional<int> value = text == nullptr ? if_absent : formats::whole_number(*text);
    if (!value || *value == unlimited) {
      refuse(node, fmt::format("<{}> needs a whole number as its {}", node.name, attribute));
    }
    return *value;
  }

  void check_version() const {
    const int version = number(root(), "version", 1);
    if (version != 1 && version != 2) {
      refuse(root(), fmt::format("the file is of version {}; versions 1 and 2 are read", version));
    }
  }

  [[nodiscard]] const geometry::Lattice& read_grid() const {
    const XmlElement& grid = root().child("gridType");
    const int type = number(grid, "type", 0);
    if (type >= std::ssize(formats::burrtools_grids)) {
      refuse(grid,
             fmt::format("the puzzle is on a grid of type {}; BurrTools' types 0 to 4 are read",
                         type));
    }
    return geometry::lattice_of(formats::burrtools_grids[type]);
  }

  /// `place` has the voxel's y, x and z. Spheres are stored along the edges of their cube.
  [[nodiscard]] Cell cell_at(const XmlElement& voxel, Cell place) const {
    const std::optional<Cell> cell =
        lattice_->kind == GridKind::sphere ? lattice_->from_axes(place) : place;
    if (!cell || !lattice_->has(*cell)) {
      refuse(voxel,
             fmt::format("the shape has a voxel at x={} y={} z={}, where the {} grid has none",
                         place.column, place.row, place.layer, lattice_->name));
    }
    return *cell;
  }

  [[nodiscard]] const XmlElement& shape_named_by(const XmlElement& reference) const {
    const int id = number(reference, "id");
    if (id >= std::ssize(shapes_)) {
      refuse(reference, fmt::format("there is no shape of id {}: the file has {}, from 0", id,
                                    shapes_.size()));
    }
    return *shapes_[id];
  }

  void check_span(const XmlElement& voxel, Cell box) const {
    if (1.0 * box.row * box.column * box.layer <= formats::max_drawn_cells) return;
    refuse(voxel, fmt::format("the shape spans more than the limit of {} cells",
                              formats::max_drawn_cells));
  }

  /// The cells of a shape in reading order, slid home.
  [[nodiscard]] std::vector<BoardCell> cells_of(const XmlElement& voxel) const {
    const Cell box{number(voxel, "y"), number(voxel, "x"), number(voxel, "z")};
    check_span(voxel, box);
    const int volume = box.row == 0 || box.layer == 0 ? 0 : box.row * box.column * box.layer;
    std::vector<BoardCell> cells;
    int symbols = 0;
    for (std::string_view text = voxel.text; !text.empty();) {
      const char symbol = text[0];
      const std::string_view item = text.substr(0, text.find_first_not_of("0123456789", 1));
      text.remove_prefix(item.size());
      if (item == " " || item == "\t" || item == "\n") continue;
      const std::optional<int> colour = item.size() > 1 ? formats::whole_number(item.substr(1)) : 0;
      if (!colour || (symbol != '_' && symbol != '#' && symbol != '+')) {
        refuse(voxel, in_quotes(item) + " is not _, # or + with an optional colour");
      }
      const int at = symbols++;
      if (symbol == '_' || at >= volume) continue;
      const Cell place{at / box.column % box.row, at % box.column, at / box.column / box.row};
      cells.push_back({cell_at(voxel, place), symbol == '+', *colour});
    }
    if (symbols != volume) {
      refuse(voxel, fmt::format("the shape has {} symbols for its {} cells", symbols, volume));
    }
    if (cells.empty()) refuse(voxel, "the shape has no cells");
    if (cells.size() > pack::max_board_cells) {
      refuse(voxel,
             fmt::format("the shape has more than the limit of {} cells", pack::max_board_cells));
    }
    const Cell slide = lattice_->way_home(positions_of(cells));
    for (BoardCell& cell : cells) cell.at = geometry::plus(cell.at, slide);
    std::sort(cells.begin(), cells.end(),
              [](const BoardCell& a, const BoardCell& b) { return a.at < b.at; });
    // Spheres' rows lie aslant in the file's box.
    check_span(voxel, geometry::extent(positions_of(cells)));
    return cells;
  }

  /// Group 0 is none.
  [[nodiscard]] std::vector<std::pair<int, int>> groups_of(const XmlElement& reference,
                                                           int copies) const {
    std::vector<std::pair<int, int>> groups = {{number(reference, "group", 0), copies}};
    for (const XmlElement* group : reference.children_named("group")) {
      groups.emplace_back(number(*group, "group"), number(*group, "count"));
    }
    std::erase_if(groups, [](std::pair<int, int> group) { return group.first == 0; });
    return groups;
  }

  [[nodiscard]] int weight_of(const XmlElement& voxel) const {
    const std::string* text = voxel.attribute("weight");
    if (text == nullptr || !text->starts_with('-')) return number(voxel, "weight", 1);
    const std::optional<int> below_zero = formats::whole_number(text->substr(1));
    return below_zero ? -*below_zero : number(voxel, "weight");
  }

  /// A problem may name one shape many times, and the shape's text may be long.
  using ShapeCache = std::map<const XmlElement*, std::vector<BoardCell>>;

  [[nodiscard]] Piece piece_of(const XmlElement& reference, ShapeCache& cache) const {
    const XmlElement& voxel = shape_named_by(reference);
    Piece piece;
    piece.name = name_of(voxel);
    if (piece.name.empty()) piece.name = fmt::format("S{}", number(reference, "id") + 1);
    const bool ranged = reference.attribute("count") == nullptr &&
                        (is_set(reference, "min") || is_set(reference, "max"));
    piece.min_count = ranged ? number(reference, "min") : number(reference, "count", 1);
    piece.max_count = ranged ? number(reference, "max") : piece.min_count;
    if (piece.min_count > piece.max_count) refuse(reference, "the piece's min is above its max");
    piece.groups = groups_of(reference, piece.max_count);
    piece.weight = weight_of(voxel);
    if (!cache.contains(&voxel)) cache[&voxel] = cells_of(voxel);
    for (const BoardCell& cell : cache[&voxel]) {
      if (cell.optional) refuse(voxel, "piece " + in_quotes(piece.name) + " has a variable cell");
      piece.cells.push_back(cell.at);
      piece.colours.push_back(cell.colour);
    }
    if (std::count(piece.colours.begin(), piece.colours.end(), 0) == std::ssize(piece.colours)) {
      piece.colours.clear();
    }
    return piece;
  }

  [[nodiscard]] std::vector<Piece> pieces_of(const XmlElement& problem, bool flat) const {
    const auto references = problem.child("shapes").children_named("shape");
    if (references.size() > pack::max_kinds) {
      refuse(problem, fmt::format("more than the limit of {} kinds of piece", pack::max_kinds));
    }
    std::vector<Piece> pieces;
    ShapeCache cache;
    for (const XmlElement* reference : references) {
      Piece piece = piece_of(*reference, cache);
      if (flat && !lay_flat(*lattice_, piece.cells)) {
        if (piece.min_count == 0) continue;
        refuse(*reference, "piece " + in_quotes(piece.name) + " is solid, but the board is flat");
      }
      pieces.push_back(std::move(piece));
    }
    if (pieces.empty()) refuse(problem, "the problem has no pieces");
    return pieces;
  }

  std::string text_;
  XmlElement document_;
  const geometry::Lattice* lattice_ = nullptr;
  std::vector<const XmlElement*> shapes_;
  std::vector<const XmlElement*> problems_;
};

}  // namespace

PuzzleFile formats::read_burrtools_file(std::string_view bytes, int problem) {
  const BurrToolsFile file(bytes);
  return {
      .kind = FileKind::burrtools, .content = file.puzzle(problem), .problems = file.problems()};
}

Puzzle read_burrtools(std::string_view bytes, int problem) {
  return BurrToolsFile(bytes).puzzle(problem);
}

}  // namespace tessera
