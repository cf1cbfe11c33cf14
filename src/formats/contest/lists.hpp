#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

// In a list, whole numbers are separated by commas, semicolons or spaces, and may stand in brackets
// of any kind. Both readers throw InputError.

namespace tessera::formats {

using NumberList = std::vector<std::int64_t>;

/// One list, which may run over several lines.
NumberList read_list(std::string_view bytes);

/// Two lists. Each ends at its closing bracket or, if it has none, with its line.
std::pair<NumberList, NumberList> read_two_lists(std::string_view bytes);

}  // namespace tessera::formats
