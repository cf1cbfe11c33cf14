#include "formats/text/escape.hpp"

#include "formats/text/decode.hpp"

namespace tessera::formats {

std::string escape_controls(std::string_view text) {
  std::string result;
  for (const char byte : valid_utf8(text)) {
    const auto code = static_cast<unsigned char>(byte);
    if (code >= 0x20 && code != 0x7F) {
      result += byte;
    } else {
      constexpr std::string_view hex = "0123456789abcdef";
      result += {'\\', 'x', hex[code >> 4], hex[code & 15]};
    }
  }
  return result;
}

}  // namespace tessera::formats
