#include "tessera/square.hpp"

#include <nlohmann/json.hpp>

#include "binding.hpp"
#include "formats/pack/chart.hpp"
#include "formats/tetromino/file.hpp"
#include "formats/tetromino/square_text.hpp"
#include "geometry/shape.hpp"
#include "render/packing/picture.hpp"
#include "render/svg.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::web {
namespace {

Json block_json(Tetromino block, const std::string& name) {
  return {{"name", name},
          {"cells", square::make_shape(block).cells},
          {"text", formats::write_tetrominoes({&block, 1})}};
}

Tetromino block_of(const geometry::Shape& shape) {
  Tetromino block = 0;
  for (const Cell cell : shape) block |= 0x8000 >> (4 * cell.row + cell.column);
  return block;
}

std::vector<Tetromino> blocks_in(const Json& request) {
  return read_tetrominoes(request.at("text").get<std::string>());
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
  const std::vector<Tetromino> blocks = blocks_in(request);
  const bool canonical = std::ssize(blocks) <= square::max_canonical_pieces;
  const Square square =
      canonical ? smallest_square(blocks, control) : any_smallest_square(blocks, control);
  const formats::Chart layout = formats::chart_of(square);
  return {{"side", square.side},
          {"lowerBound", square.lower_bound},
          {"svg", render::to_svg(render::draw_packings({&layout, 1}, ""))}};
}

}  // namespace tessera::web
