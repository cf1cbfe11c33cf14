#include "tessera/square.hpp"

#include "call.hpp"
#include "formats/tetromino/file.hpp"
#include "formats/tetromino/square_text.hpp"
#include "geometry/shape.hpp"
#include "tessera/check.hpp"
#include "tessera/json.hpp"
#include "tessera/puzzle_file.hpp"
#include "tessera/svg.hpp"

namespace tessera::js {
namespace {

Tetromino bit_of(Cell cell) {
  return 0x8000 >> (4 * cell.row + cell.column);
}

Json tetromino_value(Tetromino block, const std::string& name) {
  geometry::Shape shape;
  for (int index = 0; index < 16; ++index) {
    const Cell cell{index / 4, index % 4};
    if ((block & bit_of(cell)) != 0) shape.push_back(cell);
  }
  return {{"name", name},
          {"cells", geometry::normalised(shape)},
          {"text", formats::write_tetrominoes({&block, 1})}};
}

Square smallest_for_file(const Call& call) {
  const std::vector<Tetromino> blocks = read_tetrominoes(call.file);
  const Turn turn = call.get("turn", Turn::fixed);
  if (turn != Turn::fixed) return smallest_turned_square(blocks, turn, call.control);
  return (call.get("any", false) ? any_smallest_square : smallest_square)(blocks, call.control);
}

}  // namespace

template <>
Square Reader<Square>::read(const Json& json) {
  return {field<int>(json, "side"), field<int>(json, "lowerBound"), field<bool>(json, "proven"),
          field<bool>(json, "complete"), field<Solution>(json, "placements")};
}

void add_square(Functions& functions) {
  functions["allTetrominoes"] = [](Call&) -> Json {
    Json listed = Json::array();
    for (const Piece& piece : built_in_pieces("tetrominoes")) {
      int way = 0;
      for (const geometry::Shape& shape : geometry::orientations(piece.cells, Turn::flip, false)) {
        Tetromino block = 0;
        for (const Cell cell : shape) block |= bit_of(cell);
        listed.push_back(tetromino_value(block, piece.name + std::to_string(++way)));
      }
    }
    return listed;
  };
  functions["readTetrominoes"] = [](Call& call) -> Json {
    const std::vector<Tetromino> blocks = read_tetrominoes(call.file);
    const int pieces = static_cast<int>(blocks.size());
    Json listed = Json::array();
    for (int index = 0; index < pieces; ++index) {
      listed.push_back(tetromino_value(blocks[index], formats::piece_name(index, pieces)));
    }
    return listed;
  };
  functions["smallestSquare"] = [](Call& call) -> Json {
    const Square found = smallest_for_file(call);
    return with_placements(square_json(found), found.placements);
  };
  functions["smallestSquareFor"] = [](Call& call) -> Json {
    const auto pieces = call.get<std::vector<Piece>>("pieces");
    const Square found = smallest_square_for(pieces, call.control);
    return with_placements(square_json(found, pieces), found.placements);
  };
  functions["squareSvg"] = [](Call& call) -> Json {
    return square_svg(call.get<Square>("square"), call.get<std::vector<Piece>>("pieces", {}));
  };
  functions["checkAnswer"] = [](Call& call) -> Json {
    const CheckRules rules{call.get("canonical", false), call.get<std::string>("subject", "")};
    const AnswerCheck check =
        check_answer(call.file, call.get<std::string>("answer"), rules, call.control);
    Json json = from_library(check_json(check));
    if (check.better) {
      json["better"] = with_placements(square_json(*check.better), check.better->placements);
    }
    json["svg"] = check_svg(check);
    return json;
  };
}

}  // namespace tessera::js
