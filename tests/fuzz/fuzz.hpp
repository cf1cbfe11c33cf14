#pragma once

#include <optional>
#include <string_view>

#include "tessera/error.hpp"

namespace tessera::fuzz {

/// Hands one input to a reader and checks the outcome. Each *_fuzzer.cpp defines it.
void try_input(std::string_view bytes);

/// Ends the program, which libFuzzer reports as a finding, unless the promise holds.
void require(bool holds, const char* promise);

/// An error must be one printable line of UTF-8, whatever the input held.
void require_readable(std::string_view message);

/// What `read` gives, or nullopt if it refuses. Any exception but InputError is a finding.
template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    require_readable(error.what());
    return std::nullopt;
  }
}

}  // namespace tessera::fuzz
