#pragma once

#include <string_view>

#include "tessera/error.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::formats {

/// True if `read` takes the bytes without a fault.
template <class Reader>
bool is_read_by(Reader read, std::string_view bytes) {
  try {
    read(bytes);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// As `read_dlx`, with a note on text that could be taken either way.
PuzzleFile read_dlx_file(std::string_view bytes);

}  // namespace tessera::formats
