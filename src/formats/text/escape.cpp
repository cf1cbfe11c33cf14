#include "formats/text/escape.hpp"

#include "formats/text/decode.hpp"

namespace tessera::formats {
namespace {

std::string hex(char byte) {
  constexpr std::string_view digits = "0123456789abcdef";
  return {digits[byte >> 4 & 15], digits[byte & 15]};
}

/// In UTF-8 they are C2 80 to C2 9F.
std::size_t find_c1_control(std::string_view text) {
  std::size_t at = text.find('\xC2');
  while (at != text.npos && (at + 1 == text.size() || (text[at + 1] & 0xE0) != 0x80)) {
    at = text.find('\xC2', at + 1);
  }
  return at;
}

}  // namespace

std::string escape_controls(std::string_view text) {
  std::string result;
  for (const char byte : valid_utf8(text)) {
    if (static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F) {
      result += "\\x" + hex(byte);
    } else {
      result += byte;
    }
  }
  return escape_c1_controls(result);
}

std::string escape_c1_controls(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; (at = find_c1_control(text)) != text.npos; text.remove_prefix(at + 2)) {
    result.append(text.substr(0, at)).append("\\u00" + hex(text[at + 1]));
  }
  return result.append(text);
}

bool has_c1_control(std::string_view text) {
  return find_c1_control(text) != text.npos;
}

}  // namespace tessera::formats
