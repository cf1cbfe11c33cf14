#include "fuzz.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "formats/text/decode.hpp"

namespace tessera::fuzz {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

void require_readable(std::string_view message) {
  const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };
  require(!message.empty(), "an error has a cause");
  require(std::none_of(message.begin(), message.end(), is_control), "an error is printable");
  require(formats::valid_utf8(message) == message, "an error is UTF-8");
}

}  // namespace tessera::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tessera::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
