#include "tessera/pack.hpp"

#include "call.hpp"
#include "tessera/json.hpp"
#include "tessera/long_count.hpp"
#include "tessera/refutation.hpp"
#include "tessera/svg.hpp"

namespace tessera::js {

void add_pack(Functions& functions) {
  functions["count"] = [](Call& call) -> Json {
    return count_value(
        count(call.get<Puzzle>("puzzle"), call.get("symmetry", Symmetry::none), call.control));
  };
  functions["estimateCount"] = [](Call& call) -> Json {
    const auto estimate = estimate_count(call.get<Puzzle>("puzzle"),
                                         call.get("symmetry", Symmetry::none), call.control);
    return estimate ? from_library(estimate_json(*estimate)) : Json();
  };
  functions["solve"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Puzzle>("puzzle");
    const auto take = [&](const Solution& solution) {
      return call.yield([&] { return solution_value(puzzle, solution); });
    };
    return solve(puzzle, take, call.get("symmetry", Symmetry::none), call.control).complete;
  };
  functions["explainNoSolution"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Puzzle>("puzzle");
    return refutation_value(puzzle, explain_no_solution(puzzle, call.control));
  };
  functions["describePacking"] = [](Call& call) -> Json {
    return solution_value(call.get<Puzzle>("puzzle"), call.get<Solution>("placements"));
  };
  functions["packingSvg"] = [](Call& call) -> Json {
    return packing_svg(call.get<Puzzle>("puzzle"), call.get<Solution>("placements"));
  };
  functions["solidSvg"] = [](Call& call) -> Json {
    return solid_svg(call.get<Puzzle>("puzzle"), call.get<std::vector<Solution>>("solutions"));
  };
  functions["sheetSvg"] = [](Call& call) -> Json {
    return sheet_svg(call.get<Puzzle>("puzzle"), call.get<std::vector<Solution>>("solutions"));
  };
}

}  // namespace tessera::js
