#include "tessera/play.hpp"

#include <array>

#include "call.hpp"
#include "tessera/shapes.hpp"

namespace tessera::js {
namespace {

/// In the order of Fit::Verdict.
constexpr std::array fit_names = {"fits", "no-copy-left", "no-room", "wrong-colours"};

}  // namespace

void add_play(Functions& functions) {
  functions["poses"] = [](Call& call) -> Json {
    Json listed = Json::array();
    for (const Pose& pose : poses_of(call.get<Puzzle>("puzzle"), call.get<int>("piece"))) {
      listed.push_back({{"cells", pose.cells},
                        {"rotate", or_null(pose.rotate)},
                        {"flip", or_null(pose.flip)},
                        {"tip", or_null(pose.tip)}});
    }
    return listed;
  };
  functions["fitAt"] = [](Call& call) -> Json {
    const Fit fit =
        fit_at(call.get<Puzzle>("puzzle"), call.get<Placement>("posed"), call.get<Cell>("cell"));
    return {{"verdict", fit_names.at(static_cast<std::size_t>(fit.verdict))}, {"cells", fit.cells}};
  };
  functions["isFinished"] = [](Call& call) -> Json {
    return is_finished(call.get<Puzzle>("puzzle"));
  };
  functions["shapesOf"] = [](Call& call) -> Json {
    Json shapes = Json::array();
    for (const auto& cells : call.get<std::vector<std::vector<Cell>>>("bodies")) {
      shapes.push_back(Json::parse(shape_json(call.get<GridKind>("grid"), cells)));
    }
    return shapes;
  };
  functions["pieceColours"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Puzzle>("puzzle");
    Json colours = Json::array();
    for (int piece = 0; piece < std::ssize(puzzle.pieces); ++piece) {
      colours.push_back(piece_colour(puzzle, piece));
    }
    return colours;
  };
  functions["placementColours"] = [](Call& call) -> Json {
    return placement_colours(call.get<Puzzle>("puzzle"), call.get<Solution>("placements"));
  };
}

}  // namespace tessera::js
