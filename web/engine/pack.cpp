#include "tessera/pack.hpp"

#include <algorithm>
#include <chrono>

#include <nlohmann/json.hpp>

#include "binding.hpp"
#include "formats/contest/jigsaw.hpp"
#include "formats/pack/notation.hpp"
#include "geometry/shape.hpp"
#include "pack/model/validate.hpp"
#include "render/packing/colours.hpp"
#include "render/packing/panel.hpp"
#include "render/packing/picture.hpp"
#include "render/svg.hpp"
#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera {

NLOHMANN_JSON_SERIALIZE_ENUM(Turn, {{Turn::fixed, "fixed"},
                                    {Turn::rotate, "rotate"},
                                    {Turn::flip, "flip"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Symmetry, {{Symmetry::none, "none"},
                                        {Symmetry::rotations, "rotations"},
                                        {Symmetry::all, "all"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Placement, piece, cells)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BoardCell, at, optional, label)

}  // namespace tessera

namespace tessera::web {
namespace {

using formats::Chart;

constexpr int jigsaw_side = 6;
constexpr std::size_t solutions_in_a_batch = 64;
/// How long a solution that has been found waits for others to join it.
constexpr auto batch_time = std::chrono::milliseconds(50);

Piece piece_from(const Json& json) {
  const Json& most = json.at("most");
  return {json.at("name"), json.at("cells"), json.at("turn"), json.at("least"),
          most.is_null() ? unlimited : most.get<int>()};
}

Puzzle puzzle_in(const Json& request) {
  const Json& json = request.at("puzzle");
  Puzzle puzzle;
  json.at("title").get_to(puzzle.title);
  json.at("board").get_to(puzzle.board);
  for (const Json& piece : json.at("pieces")) puzzle.pieces.push_back(piece_from(piece));
  if (!json.at("maxHoles").is_null()) puzzle.max_holes = json.at("maxHoles").get<int>();
  json.at("leftEmpty").get_to(puzzle.left_empty);
  json.at("pinned").get_to(puzzle.pinned);
  return puzzle;
}

Json puzzle_json(const Puzzle& puzzle) {
  Json pieces = Json::array();
  for (const Piece& piece : puzzle.pieces) {
    pieces.push_back({{"name", piece.name},
                      {"cells", piece.cells},
                      {"turn", piece.turn},
                      {"least", piece.min_count},
                      {"most", piece.max_count == unlimited ? Json() : Json(piece.max_count)}});
  }
  return {{"title", puzzle.title},
          {"board", puzzle.board},
          {"pieces", pieces},
          {"maxHoles", puzzle.max_holes ? Json(*puzzle.max_holes) : Json()},
          {"leftEmpty", puzzle.left_empty},
          {"pinned", puzzle.pinned}};
}

Chart chart_in(const Json& request) {
  return formats::Notation(puzzle_in(request)).lay_out(request.at("placements").get<Solution>());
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
  return puzzle_json(read_puzzle(request.at("text").get<std::string>()));
}

Json read_jigsaw(const Json& request, const Control& /*control*/) {
  Puzzle puzzle;
  puzzle.title = "Contest jigsaw";
  for (int cell = 0; cell < jigsaw_side * jigsaw_side; ++cell) {
    puzzle.board.push_back({{cell / jigsaw_side, cell % jigsaw_side}, true});
  }
  for (const auto& [letter, cells] : formats::read_jigsaw(request.at("text").get<std::string>())) {
    puzzle.pieces.push_back({std::string(1, letter), geometry::normalised(cells), Turn::fixed});
  }
  return puzzle_json(puzzle);
}

Json write_pack(const Json& request, const Control& /*control*/) {
  const Puzzle puzzle = puzzle_in(request);
  pack::validate(puzzle.pieces);
  const std::string text = to_toml(puzzle);
  try {
    read_puzzle(text);
  } catch (const InputError& error) {
    throw InputError(std::string("the file could not be opened again: ") + error.what());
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
                     {"rotate", after(shape, {{1, 0, 2}, {1, -1, 1}})},
                     {"flip", after(shape, {{0, 1, 2}, {1, -1, -1}})},
                     {"tip", after(shape, {{2, 1, 0}, {1, 1, -1}})}});
  }
  return poses;
}

Json show_pack(const Json& request, const Control& /*control*/) {
  Chart chart = chart_in(request);
  settle_colours(chart);
  const Cell size = request.at("size");
  Json layers = Json::array();
  for (int layer = 0; layer < size.layer; ++layer) layers.push_back(overlay(chart, layer, size));
  return {{"marks", chart.names}, {"layers", layers}};
}

Json draw_pack(const Json& request, const Control& /*control*/) {
  const Chart chart = chart_in(request);
  return render::to_svg(render::draw_packings({&chart, 1}, request.at("puzzle").at("title")));
}

Json solve_pack(const Json& request, const Control& control) {
  using Clock = std::chrono::steady_clock;
  const Puzzle puzzle = puzzle_in(request);
  std::uint64_t to_skip = request.at("skip");
  std::vector<Solution> solutions;
  Clock::time_point due = Clock::time_point::max();
  std::atomic<bool> enough = false;

  Control batching = control;
  batching.stop = &enough;
  batching.on_progress = [&](const Progress& progress) {
    if (Clock::now() >= due) enough = true;
    control.on_progress(progress);
  };
  const auto take = [&](const Solution& solution) {
    if (to_skip > 0) {
      --to_skip;
      return true;
    }
    if (solutions.empty()) due = Clock::now() + batch_time;
    solutions.push_back(solution);
    if (solutions.size() == solutions_in_a_batch) enough = true;
    return !enough;
  };
  const bool finished = solve(puzzle, take, request.at("symmetry"), batching).complete && !enough;
  if (solutions.empty() && !finished) throw std::bad_alloc();
  return {{"solutions", solutions},
          {"finished", finished},
          {"reasons", solutions.empty() ? Json(why_no_solution(puzzle)) : Json::array()}};
}

Json count_pack(const Json& request, const Control& control) {
  const Puzzle puzzle = puzzle_in(request);
  const Count found = count(puzzle, request.at("symmetry"), control);
  return {{"solutions", found.solutions},
          {"complete", found.complete},
          {"reasons", found.solutions == "0" ? Json(why_no_solution(puzzle)) : Json::array()}};
}

}  // namespace tessera::web
