#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "formats/pack/gzip.hpp"
#include "formats/pack/limits.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "geometry/shape.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera {
namespace {

using formats::in_quotes;
using pugi::xml_node;

constexpr std::ptrdiff_t max_tags = 2'000'000;

std::vector<xml_node> children_of(xml_node parent, const char* name) {
  const auto children = parent.children(name);
  return {children.begin(), children.end()};
}

std::vector<Cell> positions_of(const std::vector<BoardCell>& cells) {
  std::vector<Cell> positions;
  positions.reserve(cells.size());
  for (const BoardCell& cell : cells) positions.push_back(cell.at);
  return positions;
}

/// BurrTools turns every piece in space, so on a flat board one may be stored standing up.
void lay_flat(std::vector<Cell>& cells) {
  const Cell box = geometry::extent(cells);
  if (box.layer == 1 || (box.row > 1 && box.column > 1)) return;
  for (Cell& cell : cells) std::swap(cell.layer, box.row == 1 ? cell.row : cell.column);
}

/// Each tag and attribute takes some 64 bytes in the tree, however short its text.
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
    const pugi::xml_parse_result result =
        document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
      throw InputError("not valid XML: " + formats::lower_case(result.description()),
                       line_at(result.offset));
    }
    root_ = document_.child("puzzle");
    if (!root_) throw InputError("not a BurrTools file: it has no <puzzle>");
    check_version_and_grid();
    shapes_ = children_of(root_.child("shapes"), "voxel");
  }

  [[nodiscard]] Puzzle puzzle(int number_from_1) const {
    const std::vector<xml_node> problems = children_of(root_.child("problems"), "problem");
    if (number_from_1 < 1 || number_from_1 > std::ssize(problems)) {
      throw InputError(
          fmt::format("there is no problem {}: the file has {}", number_from_1, problems.size()));
    }
    const xml_node problem = problems[number_from_1 - 1];
    if (!problem.child("result")) refuse(problem, "the problem has no result shape");

    Puzzle puzzle;
    puzzle.title = formats::valid_utf8(problem.attribute("name").value());
    puzzle.board = cells_of(shape_named_by(problem.child("result")));
    puzzle.pieces = pieces_of(problem, puzzle.board.back().at.layer == 0);
    const bool volume_varies =
        std::any_of(puzzle.pieces.begin(), puzzle.pieces.end(),
                    [](const Piece& piece) { return piece.min_count != piece.max_count; });
    if (volume_varies && problem.attribute("maxHoles")) {
      puzzle.max_holes = number(problem, "maxHoles");
    }
    for (const xml_node pair : problem.child("bitmap").children("pair")) {
      puzzle.colour_pairs.emplace_back(number(pair, "piece") + 1, number(pair, "result") + 1);
    }
    return puzzle;
  }

 private:
  [[nodiscard]] std::size_t line_at(std::ptrdiff_t offset) const {
    const std::string_view before = std::string_view(text_).substr(0, offset);
    return 1 + std::count(before.begin(), before.end(), '\n');
  }

  [[noreturn]] void refuse(xml_node node, const std::string& cause) const {
    throw InputError(cause, line_at(node.offset_debug()));
  }

  [[nodiscard]] int number(xml_node node, const char* attribute) const {
    const std::optional<int> value = formats::whole_number(node.attribute(attribute).value());
    if (!value || *value == unlimited) {
      refuse(node, fmt::format("<{}> needs a whole number as its {}", node.name(), attribute));
    }
    return *value;
  }

  void check_version_and_grid() const {
    const int version = root_.attribute("version") ? number(root_, "version") : 1;
    if (version != 1 && version != 2) {
      refuse(root_, fmt::format("the file is of version {}; versions 1 and 2 are read", version));
    }
    const xml_node grid = root_.child("gridType");
    const int type = grid.attribute("type") ? number(grid, "type") : 0;
    if (type != 0) {
      refuse(grid, fmt::format("the puzzle is on BurrTools' grid of type {}; only the cube grid "
                               "(type 0) is supported",
                               type));
    }
  }

  [[nodiscard]] xml_node shape_named_by(xml_node reference) const {
    const int id = number(reference, "id");
    if (id >= std::ssize(shapes_)) {
      refuse(reference, fmt::format("there is no shape of id {}: the file has {}, from 0", id,
                                    shapes_.size()));
    }
    return shapes_[id];
  }

  /// The cells of a shape in reading order, slid to the origin.
  [[nodiscard]] std::vector<BoardCell> cells_of(xml_node voxel) const {
    const Cell box{number(voxel, "y"), number(voxel, "x"), number(voxel, "z")};
    if (1.0 * box.row * box.column * box.layer > formats::max_drawn_cells) {
      refuse(voxel, fmt::format("the shape spans more than the limit of {} cells",
                                formats::max_drawn_cells));
    }
    const int volume = box.row == 0 || box.layer == 0 ? 0 : box.row * box.column * box.layer;
    std::vector<BoardCell> cells;
    int symbols = 0;
    for (std::string_view text = voxel.child_value(); !text.empty();) {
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
      cells.push_back({{at / box.column % box.row, at % box.column, at / box.column / box.row},
                       symbol == '+',
                       *colour});
    }
    if (symbols != volume) {
      refuse(voxel, fmt::format("the shape has {} symbols for its {} cells", symbols, volume));
    }
    if (cells.empty()) refuse(voxel, "the shape has no cells");
    if (cells.size() > pack::max_board_cells) {
      refuse(voxel,
             fmt::format("the shape has more than the limit of {} cells", pack::max_board_cells));
    }
    const Cell corner = geometry::corner(positions_of(cells));
    for (BoardCell& cell : cells) cell.at = geometry::minus(cell.at, corner);
    return cells;
  }

  /// A problem may name one shape many times, and the shape's text may be long.
  using ShapeCache = std::map<xml_node, std::vector<BoardCell>>;

  [[nodiscard]] Piece piece_of(xml_node reference, ShapeCache& cache) const {
    const xml_node voxel = shape_named_by(reference);
    Piece piece;
    piece.name = formats::valid_utf8(voxel.attribute("name").value());
    if (piece.name.empty()) piece.name = fmt::format("S{}", number(reference, "id") + 1);
    const bool ranged = !reference.attribute("count");
    piece.min_count = number(reference, ranged ? "min" : "count");
    piece.max_count = number(reference, ranged ? "max" : "count");
    if (piece.min_count > piece.max_count) refuse(reference, "the piece's min is above its max");
    if (!cache.contains(voxel)) cache[voxel] = cells_of(voxel);
    for (const BoardCell& cell : cache[voxel]) {
      if (cell.optional) refuse(voxel, "piece " + in_quotes(piece.name) + " has a variable cell");
      piece.cells.push_back(cell.at);
      piece.colours.push_back(cell.colour);
    }
    if (std::count(piece.colours.begin(), piece.colours.end(), 0) == std::ssize(piece.colours)) {
      piece.colours.clear();
    }
    return piece;
  }

  [[nodiscard]] std::vector<Piece> pieces_of(xml_node problem, bool flat) const {
    const std::vector<xml_node> references = children_of(problem.child("shapes"), "shape");
    if (references.size() > pack::max_kinds) {
      refuse(problem, fmt::format("more than the limit of {} kinds of piece", pack::max_kinds));
    }
    std::vector<Piece> pieces;
    ShapeCache cache;
    for (const xml_node reference : references) {
      Piece piece = piece_of(reference, cache);
      if (flat) lay_flat(piece.cells);
      if (flat && geometry::extent(piece.cells).layer > 1) {
        if (piece.min_count == 0) continue;
        refuse(reference, "piece " + in_quotes(piece.name) + " is solid, but the board is flat");
      }
      pieces.push_back(std::move(piece));
    }
    if (pieces.empty()) refuse(problem, "the problem has no pieces");
    return pieces;
  }

  std::string text_;
  pugi::xml_document document_;
  xml_node root_;
  std::vector<xml_node> shapes_;
};

}  // namespace

Puzzle read_burrtools(std::string_view bytes, int problem) {
  return BurrToolsFile(bytes).puzzle(problem);
}

}  // namespace tessera
