#include "tessera/pack.hpp"

#include <algorithm>
#include <variant>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "batch.hpp"
#include "binding.hpp"
#include "formats/contest/jigsaw.hpp"
#include "formats/pack/notation.hpp"
#include "formats/text/decode.hpp"
#include "geometry/shape.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/panel.hpp"
#include "render/svg.hpp"
#include "tessera/error.hpp"
#include "tessera/json.hpp"
#include "tessera/puzzle_file.hpp"
#include "tessera/refutation.hpp"
#include "tessera/svg.hpp"

namespace tessera {

NLOHMANN_JSON_SERIALIZE_ENUM(Turn, {{Turn::fixed, "fixed"},
                                    {Turn::rotate, "rotate"},
                                    {Turn::flip, "flip"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Symmetry, {{Symmetry::none, "none"},
                                        {Symmetry::rotations, "rotations"},
                                        {Symmetry::all, "all"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Placement, piece, cells)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BoardCell, at, optional, label, colour)

}  // namespace tessera

namespace tessera::web {
namespace {

using formats::Chart;

constexpr int jigsaw_side = 6;
constexpr int most_problems = 20;

Piece piece_from(const Json& json) {
  const Json& most = json.at("most");
  return {json.at("name"),
          json.at("cells"),
          json.at("turn"),
          json.at("least"),
          most.is_null() ? unlimited : most.get<int>(),
          json.at("colours")};
}

Puzzle puzzle_in(const Json& request) {
  const Json& json = request.at("puzzle");
  Puzzle puzzle;
  json.at("title").get_to(puzzle.title);
  json.at("board").get_to(puzzle.board);
  for (const Json& piece : json.at("pieces")) puzzle.pieces.push_back(piece_from(piece));
  if (!json.at("maxHoles").is_null()) puzzle.max_holes = json.at("maxHoles").get<int>();
  json.at("colourPairs").get_to(puzzle.colour_pairs);
  json.at("leftEmpty").get_to(puzzle.left_empty);
  json.at("pinned").get_to(puzzle.pinned);
  return puzzle;
}

Json puzzle_json(const Puzzle& puzzle) {
  Json pieces = Json::array();
  for (const Piece& piece : puzzle.pieces) {
    pieces.push_back({{"name", piece.name},
                      {"cells", piece.cells},
                      {"colours", piece.colours},
                      {"turn", piece.turn},
                      {"least", piece.min_count},
                      {"most", piece.max_count == unlimited ? Json() : Json(piece.max_count)}});
  }
  return {{"title", puzzle.title},
          {"board", puzzle.board},
          {"pieces", pieces},
          {"maxHoles", puzzle.max_holes ? Json(*puzzle.max_holes) : Json()},
          {"colourPairs", puzzle.colour_pairs},
          {"leftEmpty", puzzle.left_empty},
          {"pinned", puzzle.pinned}};
}

/// Makes each piece ask for the colour that it has in the whole, so that its layers agree.
void settle_colours(Chart& chart) {
  const std::vector<render::Colour> colours = render::piece_colours(chart);
  for (std::size_t piece = 0; piece < colours.size(); ++piece) {
    chart.identities[piece] =
        std::find(render::palette.begin(), render::palette.end(), colours[piece]) -
        render::palette.begin();
  }
}

/// The pieces of one layer and nothing of the board, to lie over the page's own cells.
std::string overlay(const Chart& whole, int layer, Cell size) {
  constexpr double scale = 32;
  Chart slice = whole;
  slice.size.layer = 1;
  slice.labels.clear();
  slice.owners.resize(slice.size.row * slice.size.column);
  for (std::size_t index = 0; index < slice.owners.size(); ++index) {
    const int owner = whole.owner(geometry::plus(slice.cell_of(index), {0, 0, layer}));
    slice.owners[index] = owner == Chart::empty ? Chart::outside : owner;
  }
  render::Drawing drawing{scale * size.column, scale * size.row, "", {}};
  render::draw_panel(slice, {0, 0}, scale, drawing);
  return render::to_svg(drawing);
}

}  // namespace

Json read_pack(const Json& request, const Control& /*control*/) {
  const std::string bytes = request.at("bytes");
  const std::string name = request.at("name");
  PuzzleFile file = read_puzzle_file(bytes, name);
  if (file.kind == FileKind::tetrominoes) throw InputError("it is a tetromino file, not a puzzle");
  if (file.kind == FileKind::dlx) {
    return {
        {"puzzles", Json::array()}, {"cover", formats::decode_text(bytes)}, {"notes", file.notes}};
  }
  Json puzzles = Json::array({puzzle_json(std::get<Puzzle>(file.content))});
  for (int problem = 2; problem <= std::min(file.problems, most_problems); ++problem) {
    try {
      puzzles.push_back(puzzle_json(read_burrtools(bytes, problem)));
    } catch (const InputError& error) {
      file.notes.push_back(fmt::format("problem {} is left out: {}", problem, error.what()));
    }
  }
  if (file.kind == FileKind::burrtools) {
    file.notes.emplace_back(
        "solutions are not checked to come apart; Distinct gives BurrTools' count");
  }
  if (file.problems > 1) {
    file.notes.push_back(fmt::format("{} of the file's {} problems are now among your puzzles",
                                     puzzles.size(), file.problems));
  }
  return {{"puzzles", puzzles}, {"cover", nullptr}, {"notes", file.notes}};
}

Json read_jigsaw(const Json& request, const Control& /*control*/) {
  Puzzle puzzle;
  puzzle.title = "Contest jigsaw";
  for (int cell = 0; cell < jigsaw_side * jigsaw_side; ++cell) {
    puzzle.board.push_back({{cell / jigsaw_side, cell % jigsaw_side}, true});
  }
  for (const auto& [letter, cells] : formats::read_jigsaw(text_in(request))) {
    puzzle.pieces.push_back({std::string(1, letter), geometry::normalised(cells), Turn::fixed});
  }
  return puzzle_json(puzzle);
}

Json write_pack(const Json& request, const Control& /*control*/) {
  const Puzzle puzzle = puzzle_in(request);
  for (const Piece& piece : puzzle.pieces) {
    if (piece.cells.empty()) throw InputError("a piece has no cells yet");
  }
  std::string text = to_toml(puzzle);
  try {
    read_puzzle(text);
  } catch (const InputError& error) {
    throw InputError(std::string("a puzzle file cannot state it: ") + error.what());
  }
  return text;
}

Json list_poses(const Json& request, const Control& /*control*/) {
  const Piece piece = piece_from(request.at("piece"));
  const auto shapes = geometry::orientations(piece.cells, piece.turn, request.at("solid"));
  const auto after = [&](geometry::Shape shape, const geometry::Motion& motion) {
    for (Cell& cell : shape) cell = motion(cell);
    const auto found = std::find(shapes.begin(), shapes.end(), geometry::normalised(shape));
    return found == shapes.end() ? Json() : Json(found - shapes.begin());
  };
  Json poses = Json::array();
  for (const geometry::Shape& shape : shapes) {
    poses.push_back({{"cells", shape},
                     {"rotate", after(shape, {{{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}}})},
                     {"flip", after(shape, {{{{1, 0, 0}, {0, -1, 0}, {0, 0, -1}}}})},
                     {"tip", after(shape, {{{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}}}})}});
  }
  return poses;
}

Json show_pack(const Json& request, const Control& /*control*/) {
  Chart chart =
      formats::Notation(puzzle_in(request)).lay_out(request.at("placements").get<Solution>());
  settle_colours(chart);
  const Cell size = request.at("size");
  Json layers = Json::array();
  for (int layer = 0; layer < size.layer; ++layer) layers.push_back(overlay(chart, layer, size));
  return {{"marks", chart.names}, {"layers", layers}};
}

Json draw_pack(const Json& request, const Control& /*control*/) {
  return packing_svg(puzzle_in(request), request.at("placements").get<Solution>());
}

Json solve_pack(const Json& request, const Control& control) {
  return next_solutions(request.at("skip"), control, [&](const auto& take, const Control& bounds) {
    return solve(puzzle_in(request), take, request.at("symmetry"), bounds);
  });
}

Json count_pack(const Json& request, const Control& control) {
  const Count found = count(puzzle_in(request), request.at("symmetry"), control);
  return {{"solutions", found.solutions}, {"complete", found.complete}};
}

Json refute_pack(const Json& request, const Control& control) {
  const Puzzle puzzle = puzzle_in(request);
  return Json::parse(refutation_json(puzzle, explain_no_solution(puzzle, control)));
}

Json square_pack(const Json& request, const Control& control) {
  const Square square = smallest_square_for(puzzle_in(request).pieces, control);
  return {{"side", square.side}, {"proven", square.proven}, {"placements", square.placements}};
}

}  // namespace tessera::web
