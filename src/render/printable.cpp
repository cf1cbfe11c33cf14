#include "render/printable.hpp"

#include "formats/text/decode.hpp"

namespace tessera::render {
namespace {

bool is_printable(std::string_view character) {
  const char32_t code = code_point_of(character);
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool noncharacter = (code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFE) == 0xFFFE;
  return !control && !noncharacter;
}

}  // namespace

char32_t code_point_of(std::string_view character) {
  const std::size_t length = character.size();
  char32_t code = static_cast<unsigned char>(character[0]) & (length == 1 ? 0x7F : 0x7F >> length);
  for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3F);
  return code;
}

std::string printable(std::string_view text) {
  const std::string valid = formats::valid_utf8(text);
  std::string line;
  for (const std::string_view character : formats::split_characters(valid)) {
    line += is_printable(character) ? character : " ";
  }
  return line;
}

std::string xml_text(std::string_view text) {
  std::string xml;
  for (const char c : printable(text)) {
    if (c == '&') {
      xml += "&amp;";
    } else if (c == '<') {
      xml += "&lt;";
    } else if (c == '>') {
      xml += "&gt;";
    } else {
      xml += c;
    }
  }
  return xml;
}

}  // namespace tessera::render
