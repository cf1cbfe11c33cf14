#include "formats/assembly/moves.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/pack/notation.hpp"
#include "formats/pack/solution_json.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

std::vector<std::string> marks_of(const std::vector<int>& pieces, const Chart& chart) {
  std::vector<std::string> marks;
  for (const std::size_t piece : pieces) {
    if (piece >= chart.names.size()) throw InputError("a move is of no piece of the solution");
    marks.push_back(chart.names[piece]);
  }
  return marks;
}

}  // namespace

std::string direction_of(Cell step, GridKind grid) {
  if (step.layer != 0) return step.layer > 0 ? "up" : "down";
  if (grid == GridKind::hex) step.column = 2 * step.column + step.row;
  std::string sideways = step.column > 0 ? "right" : "left";
  if (step.row == 0) return sideways;
  return (step.row > 0 ? "forward" : "back") + (step.column == 0 ? "" : '-' + sideways);
}

std::string moves_text(const Disassembly& disassembly, const Chart& chart) {
  if (disassembly.verdict == Disassembly::Verdict::cut_short) {
    return "not known to come apart: the search was cut short\n";
  }
  if (disassembly.verdict == Disassembly::Verdict::stuck) {
    const std::vector<std::string> stuck = marks_of(disassembly.stuck, chart);
    return "does not come apart by sliding moves: " +
           (stuck.size() < 2 ? "it has fewer than two pieces\n"
                             : fmt::format("{} never part\n", fmt::join(stuck, ", ")));
  }
  std::string text = "level " + disassembly.level + '\n';
  int number = 0;
  for (const Disassembly::Move& move : disassembly.moves) {
    text +=
        fmt::format("{}. slide {} {} {}\n", ++number, fmt::join(marks_of(move.pieces, chart), ", "),
                    direction_of(move.step, chart.grid),
                    move.frees ? "and out" : fmt::format("by {}", move.steps));
  }
  return text;
}

std::string with_moves(std::string solution, const Disassembly& disassembly, const Chart& chart) {
  if (disassembly.verdict != Disassembly::Verdict::apart) {
    throw InputError("the solution was not taken apart, so it has no moves");
  }
  using Json = nlohmann::ordered_json;
  Json json = {{"level", disassembly.level}, {"moves", Json::array()}};
  for (const Disassembly::Move& move : disassembly.moves) {
    json["moves"].push_back({{"pieces", marks_of(move.pieces, chart)},
                             {"staying", marks_of(move.staying, chart)},
                             {"direction", direction_of(move.step, chart.grid)},
                             {"step", {move.step.row, move.step.column, move.step.layer}},
                             {"steps", move.steps},
                             {"frees", move.frees}});
    if (move.divisor != 1) json["moves"].back()["divisor"] = move.divisor;
  }
  solution.back() = ',';
  return solution + json.dump(-1, ' ', false, Json::error_handler_t::replace).substr(1);
}

}  // namespace tessera::formats

std::string tessera::apart_json(const Puzzle& puzzle, const Solution& solution,
                                const Disassembly& disassembly) {
  const formats::Chart chart = formats::Notation(puzzle).lay_out(solution);
  return formats::with_moves(formats::solution_json(puzzle, solution, chart), disassembly, chart);
}

std::string tessera::disassembly_text(const Puzzle& puzzle, const Solution& solution,
                                      const Disassembly& disassembly) {
  return formats::moves_text(disassembly, formats::Notation(puzzle).lay_out(solution));
}
