#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tessera::formats {

inline bool is_gzip(std::string_view bytes) {
  return bytes.starts_with("\x1F\x8B");
}

/// All members, joined. Throws InputError for damaged data, and as soon as the result passes
/// `max_mebibytes`.
std::string gunzip(std::string_view bytes, std::size_t max_mebibytes);

}  // namespace tessera::formats
