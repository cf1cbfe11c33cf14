#include <set>

#include "formats/pack/file_kind.hpp"
#include "fuzz.hpp"
#include "tessera/puzzle_file.hpp"

void tessera::fuzz::try_input(std::string_view bytes) {
  formats::kind_of_file("-", bytes, formats::FileKind::dlx);
  const auto problem = attempt([&] { return read_dlx(bytes); });
  if (!problem) return;

  const auto& [items, primary_items, options] = *problem;
  require(primary_items >= 1 && primary_items <= std::ssize(items), "some items are primary");
  require(std::set(items.begin(), items.end()).size() == items.size(), "items differ in name");
  for (const std::vector<int>& option : options) {
    const std::set covered(option.begin(), option.end());
    require(!covered.empty() && covered.size() == option.size(), "an option is a set");
    require(*covered.begin() >= 0 && *covered.rbegin() < std::ssize(items), "it is one of items");
  }
}
