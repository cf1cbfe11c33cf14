#include "binding.hpp"

#include <chrono>
#include <map>
#include <new>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/text/decode.hpp"
#include "render/packing/colours.hpp"
#include "tessera/error.hpp"

namespace tessera {

void to_json(nlohmann::json& json, const Cell& cell) {
  json = {cell.row, cell.column, cell.layer};
}

void from_json(const nlohmann::json& json, Cell& cell) {
  cell = {json.at(0), json.at(1), json.at(2)};
}

}  // namespace tessera

namespace tessera::web {
namespace {

using Send = void (*)(const char*);
using Clock = std::chrono::steady_clock;

/// What a phone can spare.
constexpr std::size_t memory_bytes = std::size_t{512} << 20;
constexpr auto time_between_reports = std::chrono::milliseconds(100);

Json list_colours(const Json& /*request*/, const Control& /*control*/) {
  Json colours = Json::array();
  for (const render::Colour colour : render::palette) {
    colours.push_back(fmt::format("#{:06x}", colour));
  }
  return colours;
}

Json decode_file(const Json& request, const Control& /*control*/) {
  return formats::valid_utf8(formats::decode_text(request.at("bytes").get<std::string>()));
}

Json answer(const std::string& question, const Json& request, const Control& control) {
  const std::map<std::string, Json (*)(const Json&, const Control&)> answerers = {
      {"listColours", list_colours},
      {"decodeFile", decode_file},
      {"listTetrominoes", list_tetrominoes},
      {"readSquare", read_square},
      {"solveSquare", solve_square},
      {"checkSquare", check_square},
      {"readPack", read_pack},
      {"readJigsaw", read_jigsaw},
      {"writePack", write_pack},
      {"listPoses", list_poses},
      {"showPack", show_pack},
      {"drawPack", draw_pack},
      {"solvePack", solve_pack},
      {"countPack", count_pack},
      {"refutePack", refute_pack},
      {"squarePack", square_pack},
      {"readCover", read_cover},
      {"solveCover", solve_cover},
      {"countCover", count_cover},
      {"refuteCover", refute_cover},
      {"readSudoku", read_sudoku},
      {"writeSudoku", write_sudoku},
      {"showSudoku", show_sudoku},
      {"listCandidates", list_candidates},
      {"generateSudoku", generate_sudoku},
      {"solveSudoku", solve_sudoku},
      {"rateSudoku", rate_sudoku},
      {"hintSudoku", hint_sudoku}};
  return answerers.at(question)(request, control);
}

void post(Send send, const char* kind, const Json& body) {
  send(Json{{kind, body}}.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
}

Control reporting_to(Send send) {
  Control control;
  control.memory_bytes = memory_bytes;
  control.on_progress = [send, due = Clock::now()](const Progress& progress) mutable {
    if (Clock::now() < due) return;
    due = Clock::now() + time_between_reports;
    post(send, "progress",
         {{"fraction", progress.fraction ? Json(*progress.fraction) : Json()},
          {"nodes", progress.nodes},
          {"solutions", progress.solutions}});
  };
  return control;
}

void refuse(Send send, const char* cause, std::size_t line = 0) {
  post(send, "error", {{"cause", cause}, {"line", line}});
}

}  // namespace

std::string text_in(const Json& request) {
  return request.at("text");
}

/// Answers `{"question", "request"}` through `send`: any number of `{"progress"}`, then one
/// `{"answer"}` or `{"error"}`. JSON cannot carry a file, which joins the request as its `bytes`.
extern "C" void tessera_answer(const char* message, const char* file, std::size_t file_size,
                               Send send) {
  try {
    Json asked = Json::parse(message);
    asked["request"]["bytes"] = std::string(file, file_size);
    post(send, "answer", answer(asked.at("question"), asked.at("request"), reporting_to(send)));
  } catch (const InputError& error) {
    refuse(send, error.what(), error.line());
  } catch (const std::bad_alloc&) {
    refuse(send, "this needs more memory than the browser gives");
  } catch (const std::exception& error) {
    refuse(send, error.what());
  }
}

}  // namespace tessera::web
