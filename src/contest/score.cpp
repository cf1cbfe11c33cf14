#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "tessera/contest.hpp"
#include "tessera/error.hpp"

namespace tessera::contest {
namespace {

std::vector<std::int64_t> sorted(std::span<const std::int64_t> list) {
  std::vector<std::int64_t> copy(list.begin(), list.end());
  std::sort(copy.begin(), copy.end());
  return copy;
}

}  // namespace

Score score(std::span<const std::int64_t> first, std::span<const std::int64_t> second) {
  if (first.size() != second.size()) {
    throw InputError(fmt::format("the lists have lengths {} and {}; they must be equally long",
                                 first.size(), second.size()));
  }
  std::size_t black = 0;
  for (std::size_t i = 0; i < first.size(); ++i) black += first[i] == second[i] ? 1 : 0;

  const std::vector<std::int64_t> a = sorted(first);
  const std::vector<std::int64_t> b = sorted(second);
  std::vector<std::int64_t> common;
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(common));
  return {.white = common.size() - black, .black = black};
}

}  // namespace tessera::contest
