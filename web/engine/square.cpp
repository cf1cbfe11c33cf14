#include "tessera/square.hpp"

#include <chrono>

#include <nlohmann/json.hpp>

#include "binding.hpp"
#include "formats/tetromino/file.hpp"
#include "formats/tetromino/square_text.hpp"
#include "geometry/shape.hpp"
#include "tessera/check.hpp"
#include "tessera/json.hpp"
#include "tessera/puzzle_file.hpp"
#include "tessera/svg.hpp"

namespace tessera::web {
namespace {

Tetromino bit_of(Cell cell) {
  return 0x8000 >> (4 * cell.row + cell.column);
}

geometry::Shape shape_of(Tetromino block) {
  geometry::Shape shape;
  for (int index = 0; index < 16; ++index) {
    const Cell cell{index / 4, index % 4};
    if ((block & bit_of(cell)) != 0) shape.push_back(cell);
  }
  return geometry::normalised(shape);
}

Json block_json(Tetromino block, const std::string& name) {
  return {{"name", name},
          {"cells", shape_of(block)},
          {"text", formats::write_tetrominoes({&block, 1})}};
}

Tetromino block_of(const geometry::Shape& shape) {
  Tetromino block = 0;
  for (const Cell cell : shape) block |= bit_of(cell);
  return block;
}

std::vector<Tetromino> blocks_in(const Json& request) {
  return read_tetrominoes(text_in(request));
}

}  // namespace

Json list_tetrominoes(const Json& /*request*/, const Control& /*control*/) {
  Json blocks = Json::array();
  for (const Piece& piece : built_in_pieces("tetrominoes")) {
    int way = 0;
    for (const geometry::Shape& shape : geometry::orientations(piece.cells, Turn::flip, false)) {
      blocks.push_back(block_json(block_of(shape), piece.name + std::to_string(++way)));
    }
  }
  return blocks;
}

Json read_square(const Json& request, const Control& /*control*/) {
  const std::vector<Tetromino> blocks = blocks_in(request);
  const int pieces = static_cast<int>(blocks.size());
  Json listed = Json::array();
  for (int index = 0; index < pieces; ++index) {
    listed.push_back(block_json(blocks[index], formats::piece_name(index, pieces)));
  }
  return listed;
}

Json solve_square(const Json& request, const Control& control) {
  Control bounds = control;
  if (const Json& seconds = request.at("seconds"); !seconds.is_null()) {
    const std::chrono::milliseconds time(static_cast<int>(1000 * seconds.get<double>()));
    bounds.deadline = std::chrono::steady_clock::now() + time;
  }
  const auto search = request.at("canonical").get<bool>() ? smallest_square : any_smallest_square;
  const Square square = search(blocks_in(request), bounds);
  return {{"side", square.side},
          {"lowerBound", square.lower_bound},
          {"complete", square.complete},
          {"text", to_text(square)},
          {"svg", square_svg(square)}};
}

Json check_square(const Json& request, const Control& control) {
  const AnswerCheck check = check_answer(text_in(request), request.at("answer").get<std::string>(),
                                         {.canonical = request.at("canonical")}, control);
  Json json = Json::parse(check_json(check));
  json["svg"] = check_svg(check);
  return json;
}

}  // namespace tessera::web
