#include "call.hpp"
#include "tessera/json.hpp"
#include "tessera/refutation.hpp"

namespace tessera::js {

void add_cover(Functions& functions) {
  functions["countCovers"] = [](Call& call) -> Json {
    return count_value(count(call.get<ExactCover>("cover"), call.control));
  };
  functions["solveCover"] = [](Call& call) -> Json {
    const auto problem = call.get<ExactCover>("cover");
    const auto take = [&](const std::vector<int>& options) {
      return call.yield([&] { return from_library(cover_json(problem, options)); });
    };
    return solve(problem, take, call.control).complete;
  };
  functions["whyNoCover"] = [](Call& call) -> Json {
    return why_no_cover(call.get<ExactCover>("cover"));
  };
}

}  // namespace tessera::js
