#include <array>
#include <variant>

#include "call.hpp"
#include "formats/pack/gzip.hpp"
#include "formats/pack/limits.hpp"
#include "formats/text/decode.hpp"
#include "tessera/export.hpp"
#include "tessera/making.hpp"
#include "tessera/puzzle_file.hpp"
#include "tessera/version.hpp"

namespace tessera::js {
namespace {

/// In the order of FileKind.
constexpr std::array file_kind_names = {"toml", "burrtools", "dlx", "tetrominoes"};

Making making_in(const Call& call) {
  const auto plate = call.get("plate", std::pair(0.0, 0.0));
  return {.cell = call.get("cell", Making().cell),
          .clearance = call.get<std::optional<double>>("clearance"),
          .bevel = call.get("bevel", 0.0),
          .thickness = call.get<std::optional<double>>("thickness"),
          .kerf = call.get("kerf", 0.0),
          .plate_width = plate.first,
          .plate_depth = plate.second,
          .piece = call.get<std::string>("piece", ""),
          .assembled = call.get<std::optional<Solution>>("assembled"),
          .tray = call.get("tray", false)};
}

}  // namespace

void add_files(Functions& functions) {
  functions["version"] = [](Call&) -> Json { return version(); };
  functions["decodeText"] = [](Call& call) -> Json {
    const std::string bytes = formats::is_gzip(call.file)
                                  ? formats::gunzip(call.file, formats::max_burrtools_mebibytes)
                                  : std::string(call.file);
    return formats::valid_utf8(formats::decode_text(bytes));
  };
  functions["readPuzzle"] = [](Call& call) -> Json { return read_puzzle(call.file); };
  functions["readDlx"] = [](Call& call) -> Json { return read_dlx(call.file); };
  functions["readBurrTools"] = [](Call& call) -> Json {
    return read_burrtools(call.file, call.get("problem", 1));
  };
  functions["readPuzzleFile"] = [](Call& call) -> Json {
    const PuzzleFile file =
        read_puzzle_file(call.file, call.get<std::string>("name", ""), call.get("problem", 1));
    Json json = {{"kind", file_kind_names.at(static_cast<std::size_t>(file.kind))},
                 {"problems", file.problems},
                 {"notes", file.notes}};
    if (const auto* puzzle = std::get_if<Puzzle>(&file.content)) json["puzzle"] = *puzzle;
    if (const auto* problem = std::get_if<ExactCover>(&file.content)) json["cover"] = *problem;
    return json;
  };
  functions["builtInPieces"] = [](Call& call) -> Json {
    return built_in_pieces(call.get<std::string>("set"));
  };
  functions["toToml"] = [](Call& call) -> Json { return to_toml(call.get<Puzzle>("puzzle")); };
  functions["toText"] = [](Call& call) -> Json {
    return to_text(call.get<Puzzle>("puzzle"), call.get<Solution>("placements"));
  };
  functions["readPlacements"] = [](Call& call) -> Json {
    return read_placements(call.get<Puzzle>("puzzle"), call.file);
  };
  functions["findCell"] = [](Call& call) -> Json {
    return find_cell(call.get<Puzzle>("puzzle"), call.get<std::string>("name"));
  };
  functions["exportPuzzle"] = [](Call& call) -> Json {
    std::string bytes;
    const bool complete = export_puzzle(
        call.get<Puzzle>("puzzle"), call.get<std::string>("format"),
        [&](std::string_view part) { bytes += part; }, call.control);
    call.attach(bytes);
    return complete;
  };
  functions["exportCover"] = [](Call& call) -> Json {
    std::string bytes;
    const bool complete = export_cover(
        call.get<ExactCover>("cover"), call.get<std::string>("format"),
        [&](std::string_view part) { bytes += part; }, call.control);
    call.attach(bytes);
    return complete;
  };
  functions["makePieces"] = [](Call& call) -> Json {
    const Made made =
        make_pieces(call.get<Puzzle>("puzzle"), call.get<std::string>("format"), making_in(call));
    for (const std::string& file : made.files) call.attach(file);
    return made.warnings;
  };
}

}  // namespace tessera::js
