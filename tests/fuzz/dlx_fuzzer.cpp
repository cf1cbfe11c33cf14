#include <set>

#include "fuzz.hpp"
#include "tessera/puzzle_file.hpp"

void tessera::fuzz::try_input(std::string_view bytes) {
  attempt([&] { return read_puzzle_file(bytes); });
  const auto problem = attempt([&] { return read_dlx(bytes); });
  if (!problem) return;

  const auto& [items, primary_items, options] = *problem;
  require(primary_items >= 1 && primary_items <= std::ssize(items), "some items are primary");
  require(std::set(items.begin(), items.end()).size() == items.size(), "items differ in name");
  for (const std::vector<int>& option : options) {
    const std::set covered(option.begin(), option.end());
    require(covered.size() == option.size(), "an option is a set");
    if (covered.empty()) continue;  // A matrix may have a row of zeros.
    require(*covered.begin() >= 0 && *covered.rbegin() < std::ssize(items), "it is one of items");
  }
}
