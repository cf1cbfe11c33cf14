#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "tessera/cell.hpp"
#include "tessera/control.hpp"

// The questions that the page asks. web/src/engine/protocol.ts has the shape of each request and
// answer. All throw InputError.

namespace tessera {

/// A cell is [row, column, layer].
void to_json(nlohmann::json& json, const Cell& cell);
void from_json(const nlohmann::json& json, Cell& cell);

}  // namespace tessera

namespace tessera::web {

using Json = nlohmann::json;

std::string text_in(const Json& request);

Json list_tetrominoes(const Json& request, const Control& control);
Json read_square(const Json& request, const Control& control);
Json solve_square(const Json& request, const Control& control);
Json check_square(const Json& request, const Control& control);

Json read_pack(const Json& request, const Control& control);
Json read_jigsaw(const Json& request, const Control& control);
Json write_pack(const Json& request, const Control& control);
Json list_poses(const Json& request, const Control& control);
Json show_pack(const Json& request, const Control& control);
Json draw_pack(const Json& request, const Control& control);
Json solve_pack(const Json& request, const Control& control);
Json count_pack(const Json& request, const Control& control);
Json refute_pack(const Json& request, const Control& control);
Json square_pack(const Json& request, const Control& control);

Json read_cover(const Json& request, const Control& control);
Json solve_cover(const Json& request, const Control& control);
Json count_cover(const Json& request, const Control& control);
Json refute_cover(const Json& request, const Control& control);

Json read_sudoku(const Json& request, const Control& control);
Json write_sudoku(const Json& request, const Control& control);
Json show_sudoku(const Json& request, const Control& control);
Json list_candidates(const Json& request, const Control& control);
Json generate_sudoku(const Json& request, const Control& control);
Json solve_sudoku(const Json& request, const Control& control);
Json rate_sudoku(const Json& request, const Control& control);
Json hint_sudoku(const Json& request, const Control& control);

}  // namespace tessera::web
