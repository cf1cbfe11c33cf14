#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// The Base64 form of the lz-string packing, which f-puzzles links use.

namespace tessera::formats {

std::string lz_pack(std::string_view ascii);

/// The text as UTF-8, or nullopt if the payload is damaged. Each UTF-16 unit that it unpacks is
/// taken from `budget`, and it gives up with a budget of 0 when that runs out.
std::optional<std::string> lz_unpack(std::string_view payload, std::size_t& budget);

}  // namespace tessera::formats
