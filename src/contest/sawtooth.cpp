#include "tessera/contest.hpp"
#include "tessera/error.hpp"

namespace tessera::contest {

bool is_sawtooth(std::span<const std::int64_t> list) {
  if (list.empty()) throw InputError("the list is empty; give at least one number");
  for (std::size_t i = 1; i < list.size(); ++i) {
    if (list[i - 1] == list[i]) return false;
    if (i >= 2 && list[i - 2] > list[i - 1] && list[i - 1] > list[i]) return false;
  }
  return true;
}

}  // namespace tessera::contest
