#include "tessera/apart.hpp"

#include "call.hpp"
#include "formats/assembly/moves.hpp"
#include "tessera/svg.hpp"

namespace tessera::js {

template <>
Disassembly::Move Reader<Disassembly::Move>::read(const Json& json) {
  return {field<std::vector<int>>(json, "pieces"),
          field<std::vector<int>>(json, "staying"),
          field<Cell>(json, "step"),
          field<int>(json, "steps"),
          field<bool>(json, "frees"),
          field(json, "divisor", 1)};
}

template <>
Disassembly Reader<Disassembly>::read(const Json& json) {
  const bool apart = field<bool>(json, "comesApart");
  return {apart ? Disassembly::Verdict::apart : Disassembly::Verdict::stuck,
          field<std::vector<Disassembly::Move>>(json, "moves"), field<std::string>(json, "level"),
          field<int>(json, "firstLevel"), field<std::vector<int>>(json, "stuck")};
}

namespace {

/// Null if it was cut short.
Json disassembly_value(const Puzzle& puzzle, const Disassembly& disassembly) {
  if (disassembly.verdict == Disassembly::Verdict::cut_short) return {};
  Json moves = Json::array();
  for (const Disassembly::Move& move : disassembly.moves) {
    moves.push_back({{"pieces", move.pieces},
                     {"staying", move.staying},
                     {"step", move.step},
                     {"divisor", move.divisor},
                     {"direction", formats::direction_of(move.step, puzzle.grid)},
                     {"steps", move.steps},
                     {"frees", move.frees}});
  }
  return {{"comesApart", disassembly.verdict == Disassembly::Verdict::apart},
          {"level", disassembly.level},
          {"firstLevel", disassembly.first_level},
          {"moves", moves},
          {"stuck", disassembly.stuck}};
}

Json apart_value(const Puzzle& puzzle, const Solution& solution, const Disassembly& disassembly) {
  Json json = solution_value(puzzle, solution);
  json.update(disassembly_value(puzzle, disassembly));
  return json;
}

}  // namespace

void add_apart(Functions& functions) {
  functions["takeApart"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Puzzle>("puzzle");
    return disassembly_value(puzzle,
                             take_apart(puzzle, call.get<Solution>("placements"), call.control));
  };
  functions["countApart"] = [](Call& call) -> Json {
    return count_value(count_apart(call.get<Puzzle>("puzzle"), call.get("symmetry", Symmetry::none),
                                   call.control));
  };
  functions["solveApart"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Puzzle>("puzzle");
    const auto take = [&](const Solution& solution, const Disassembly& disassembly) {
      return call.yield([&] { return apart_value(puzzle, solution, disassembly); });
    };
    return solve_apart(puzzle, take, call.get("symmetry", Symmetry::none), call.control).complete;
  };
  functions["hardest"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Puzzle>("puzzle");
    Json listed = Json::array();
    const auto take = [&](const Solution& solution, const Disassembly& disassembly) {
      listed.push_back(apart_value(puzzle, solution, disassembly));
      return true;
    };
    const Listing listing = solve_hardest(puzzle, take, call.get<std::uint64_t>("limit", 1),
                                          call.get("symmetry", Symmetry::none), call.control);
    return {{"solutions", listed}, {"complete", listing.complete}};
  };
  functions["explainNoneApart"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Puzzle>("puzzle");
    return refutation_value(puzzle, explain_none_apart(puzzle, call.control));
  };
  functions["stepsSvg"] = [](Call& call) -> Json {
    return steps_svg(call.get<Puzzle>("puzzle"), call.get<Solution>("placements"),
                     call.get("disassembly", Disassembly()));
  };
}

}  // namespace tessera::js
