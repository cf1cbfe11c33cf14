// BurrTools' XML. It reads a file that is not gzipped, too.

#include <algorithm>
#include <functional>
#include <map>

#include "formats/export/writers.hpp"
#include "formats/pack/burrtools.hpp"
#include "formats/pack/limits.hpp"
#include "formats/text/escape.hpp"
#include "geometry/lattice.hpp"
#include "pack/model/validate.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

constexpr std::size_t max_burrtools_colours = 63;

[[noreturn]] void refuse_for_burrtools(const std::string& what) {
  throw InputError("a BurrTools file cannot hold " + what);
}

std::string name_attribute(std::string_view name) {
  if (name.empty()) return "";
  std::string attribute = " name=\"";
  for (const char c : escape_controls(name)) {
    const std::size_t special = std::string_view("&<>\"").find(c);
    attribute += special == std::string_view::npos
                     ? std::string(1, c)
                     : std::array{"&amp;", "&lt;", "&gt;", "&quot;"}[special];
  }
  return attribute + '"';
}

class BurrToolsWriter {
 public:
  explicit BurrToolsWriter(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
    check_turns();
    settle_counts();
    number_colours();
    if (puzzle_.grid == GridKind::hex && std::any_of(puzzle_.board.begin(), puzzle_.board.end(),
                                                     std::mem_fn(&BoardCell::optional))) {
      refuse_for_burrtools(
          "optional hexagons: it has them as triangles, where pieces could lie between hexagons");
    }
  }

  [[nodiscard]] std::string text() const {
    const GridKind grid = puzzle_.grid == GridKind::hex ? GridKind::triangle : puzzle_.grid;
    std::string xml = fmt::format(
        "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n <gridType type=\"{}\"/>\n <colors>\n",
        std::find(burrtools_grids.begin(), burrtools_grids.end(), grid) - burrtools_grids.begin());
    for (std::size_t colour = 1; colour < colours_.size(); ++colour) {
      // Four levels of each primary tell the 63 apart.
      const std::size_t levels = colour * 11 % 64;
      xml += fmt::format("  <color red=\"{}\" green=\"{}\" blue=\"{}\"/>\n", levels % 4 * 85,
                         levels / 4 % 4 * 85, levels / 16 * 85);
    }
    xml += " </colors>\n <shapes>\n";
    for (const Piece& piece : puzzle_.pieces) {
      std::vector<BoardCell> cells;
      cells.reserve(piece.cells.size());
      for (std::size_t i = 0; i < piece.cells.size(); ++i) {
        cells.push_back({piece.cells[i], false, piece.colours.empty() ? 0 : piece.colours[i]});
      }
      xml +=
          voxel(cells, name_attribute(piece.name) +
                           (piece.weight == 1 ? "" : fmt::format(" weight=\"{}\"", piece.weight)));
      if (xml.size() > max_burrtools_mebibytes << 20) {
        throw InputError(fmt::format("the file would be larger than the limit of {} MiB",
                                     max_burrtools_mebibytes));
      }
    }
    return xml + voxel(puzzle_.board, name_attribute("Board")) + " </shapes>\n <problems>\n" +
           problem() + " </problems>\n</puzzle>\n";
  }

 private:
  void check_turns() const {
    const geometry::Lattice& lattice = geometry::lattice_of(puzzle_.grid);
    std::vector<Cell> board;
    board.reserve(puzzle_.board.size());
    for (const BoardCell& cell : puzzle_.board) board.push_back(cell.at);
    for (int kind = 0; kind < std::ssize(puzzle_.pieces); ++kind) {
      const Piece& piece = puzzle_.pieces[kind];
      const bool solid = lattice.is_solid(board) || lattice.is_solid(piece.cells);
      const auto ways = [&](Turn turn) {
        return piece.colours.empty() ? lattice.orientations(piece.cells, turn, solid).size()
                                     : lattice.motions(turn, solid).size();
      };
      if (piece.turn == Turn::flip || ways(piece.turn) == ways(Turn::flip)) continue;
      refuse_for_burrtools(fmt::format("that {} may not turn{}: it turns every piece in space",
                                       pack::describe(puzzle_.pieces, kind),
                                       piece.turn == Turn::rotate ? " over" : ""));
    }
  }

  /// BurrTools has no endless supply, and minds a limit on holes only where some count is a range.
  void settle_counts() {
    const int area = static_cast<int>(puzzle_.board.size());
    std::int64_t covered = 0;
    bool ranged = false;
    for (Piece& piece : puzzle_.pieces) {
      const int size = static_cast<int>(piece.cells.size());
      if (piece.max_count == unlimited) piece.max_count = std::max(piece.min_count, area / size);
      covered += std::int64_t{piece.min_count} * size;
      ranged = ranged || piece.min_count != piece.max_count;
    }
    if (!ranged && area - covered > puzzle_.max_holes.value_or(area)) {
      refuse_for_burrtools("a max_holes below the holes that fixed counts leave");
    }
    if (!ranged || puzzle_.grid == GridKind::hex) puzzle_.max_holes.reset();
  }

  void number_colours() {
    for (const BoardCell& cell : puzzle_.board) colours_.emplace(cell.colour, 0);
    for (const Piece& piece : puzzle_.pieces) {
      for (const int colour : piece.colours) colours_.emplace(colour, 0);
    }
    if (colours_.size() - 1 > max_burrtools_colours) {
      refuse_for_burrtools(fmt::format("more than {} colours", max_burrtools_colours));
    }
    int next = 0;
    for (auto& [colour, number] : colours_) number = colour == 0 ? 0 : ++next;
  }

  /// A cell's voxels, each with its y, x and z.
  [[nodiscard]] std::vector<Cell> places_of(Cell cell) const {
    if (puzzle_.grid == GridKind::hex) return geometry::triangles_of(cell);
    return {puzzle_.grid == GridKind::sphere ? geometry::lattice_of(puzzle_.grid).to_axes(cell)
                                             : cell};
  }

  [[nodiscard]] std::string voxel(const std::vector<BoardCell>& cells,
                                  const std::string& attributes) const {
    std::map<Cell, std::string> symbols;
    std::vector<Cell> places;
    for (const BoardCell& cell : cells) {
      std::string symbol = cell.optional ? "+" : "#";
      if (cell.colour != 0) symbol += std::to_string(colours_.at(cell.colour));
      for (const Cell place : places_of(cell.at)) symbols[places.emplace_back(place)] = symbol;
    }
    const Cell least = geometry::corner(places);
    const Cell margin = margin_at(least);
    const Cell box = geometry::plus(geometry::extent(places), margin);
    if (1.0 * box.row * box.column * box.layer > max_drawn_cells) {
      throw InputError(
          fmt::format("a shape would span more than the limit of {} voxels", max_drawn_cells));
    }
    std::string text;
    int written = 0;
    for (const auto& [place, symbol] : symbols) {
      const Cell at = geometry::plus(geometry::minus(place, least), margin);
      const int index = (at.layer * box.row + at.row) * box.column + at.column;
      text.append(index - std::exchange(written, index + 1), '_');
      text += symbol;
    }
    text.append(box.row * box.column * box.layer - written, '_');
    return fmt::format("  <voxel x=\"{}\" y=\"{}\" z=\"{}\"{} type=\"0\">{}</voxel>\n", box.column,
                       box.row, box.layer, attributes, text);
  }

  /// How far from its box's corner a shape begins, so that it stays on the grid.
  [[nodiscard]] Cell margin_at(Cell least) const {
    if (puzzle_.grid == GridKind::sphere) return {0, (least.row + least.column + least.layer) & 1};
    return geometry::lattice_of(puzzle_.grid == GridKind::hex ? GridKind::triangle : puzzle_.grid)
        .home(least);
  }

  [[nodiscard]] std::string problem() const {
    std::string xml = "  <problem" + name_attribute(puzzle_.title) + " state=\"0\"";
    if (puzzle_.max_holes) xml += fmt::format(" maxHoles=\"{}\"", *puzzle_.max_holes);
    xml += ">\n   <shapes>\n";
    for (std::size_t id = 0; id < puzzle_.pieces.size(); ++id) {
      const Piece& piece = puzzle_.pieces[id];
      xml += fmt::format("    <shape id=\"{}\" ", id);
      xml += piece.min_count == piece.max_count
                 ? fmt::format("count=\"{}\">", piece.min_count)
                 : fmt::format(R"(min="{}" max="{}">)", piece.min_count, piece.max_count);
      for (const auto& [group, most] : piece.groups) {
        xml += fmt::format(R"(<group group="{}" count="{}"/>)", group,
                           std::min(most, piece.max_count));
      }
      xml += "</shape>\n";
    }
    xml +=
        fmt::format("   </shapes>\n   <result id=\"{}\"/>\n   <bitmap>\n", puzzle_.pieces.size());
    for (const auto& [piece, board] : puzzle_.colour_pairs) {
      if (piece == 0 || board == 0 || !colours_.contains(piece) || !colours_.contains(board))
        continue;
      xml += fmt::format("    <pair piece=\"{}\" result=\"{}\"/>\n", colours_.at(piece) - 1,
                         colours_.at(board) - 1);
    }
    return xml + "   </bitmap>\n  </problem>\n";
  }

  Puzzle puzzle_;
  std::map<int, int> colours_ = {{0, 0}};  ///< The file's number for each.
};

}  // namespace

void write_xmpuzzle(Problem problem, ExportFile& file) {
  file.print("{}", BurrToolsWriter(drawn_puzzle(problem, "a BurrTools file")).text());
}

}  // namespace tessera::formats
