#include <nlohmann/json.hpp>

#include "batch.hpp"
#include "binding.hpp"
#include "tessera/pack.hpp"
#include "tessera/puzzle_file.hpp"
#include "tessera/refutation.hpp"

namespace tessera::web {
namespace {

using Names = std::vector<std::string>;

std::vector<Names> names_in(const ExactCover& problem, const std::vector<int>& options) {
  std::vector<Names> named;
  for (const int option : options) {
    Names& names = named.emplace_back();
    for (const int item : problem.options[option]) names.push_back(problem.items[item]);
  }
  return named;
}

}  // namespace

Json read_cover(const Json& request, const Control& /*control*/) {
  const ExactCover problem = read_dlx(text_in(request));
  return {{"items", problem.items.size()},
          {"primaryItems", problem.primary_items},
          {"options", problem.options.size()}};
}

Json solve_cover(const Json& request, const Control& control) {
  const ExactCover problem = read_dlx(text_in(request));
  return next_solutions(request.at("skip"), control, [&](const auto& take, const Control& bounds) {
    const auto name = [&](const std::vector<int>& chosen) {
      return take(names_in(problem, chosen));
    };
    return solve(problem, name, bounds);
  });
}

Json count_cover(const Json& request, const Control& control) {
  const Count found = count(read_dlx(text_in(request)), control);
  return {{"solutions", found.solutions}, {"complete", found.complete}};
}

Json refute_cover(const Json& request, const Control& /*control*/) {
  return why_no_cover(read_dlx(text_in(request)));
}

}  // namespace tessera::web
