#pragma once

#include <string>

#include "tessera/error.hpp"

namespace tessera::test {

/// "LINE: cause" for the InputError that `read` throws, or "accepted".
template <class Read>
std::string refusal(Read read) {
  try {
    read();
    return "accepted";
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
}

}  // namespace tessera::test
