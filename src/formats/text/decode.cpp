#include "formats/text/decode.hpp"

#include <cstddef>

namespace tessera::formats {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr std::size_t longest_mark = 3;

void append_utf8(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

bool is_high_surrogate(char32_t unit) {
  return unit >= 0xD800 && unit < 0xDC00;
}

bool is_low_surrogate(char32_t unit) {
  return unit >= 0xDC00 && unit < 0xE000;
}

/// Decodes the whole characters in `bytes` and returns how many bytes they took.
std::size_t append_utf16(std::string_view bytes, bool big_endian, std::string& text) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::size_t at = 0;
  for (; at + 2 <= bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if (is_high_surrogate(code)) {
      if (at + 4 > bytes.size()) break;
      if (is_low_surrogate(unit_at(at + 2))) {
        at += 2;
        code = 0x10000 + ((code - 0xD800) << 10) + (unit_at(at) - 0xDC00);
      }
    }
    append_utf8(is_high_surrogate(code) || is_low_surrogate(code) ? replacement : code, text);
  }
  return at;
}

/// The length of the UTF-8 character that starts `text`, or 0 if it is not valid.
std::size_t character_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  const std::size_t length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (length == 0 || length > text.size()) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((text[i] & 0xC0) != 0x80) return 0;
    code = code << 6 | (text[i] & 0x3F);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = is_high_surrogate(code) || is_low_surrogate(code);
  return overlong || surrogate || code > 0x10FFFF ? 0 : length;
}

}  // namespace

void TextDecoder::feed(std::string_view bytes, std::string& text) {
  if (encoding_ == Encoding::utf8) {
    append_lines(bytes, text);
    return;
  }
  pending_ += bytes;
  if (encoding_ == Encoding::unknown) {
    if (pending_.size() < longest_mark) return;
    detect_encoding();
  }
  decode_pending(text);
}

void TextDecoder::finish(std::string& text) {
  if (encoding_ == Encoding::unknown) detect_encoding();
  decode_pending(text);
  if (!pending_.empty()) append_utf8(replacement, text);
  pending_.clear();
}

void TextDecoder::detect_encoding() {
  const auto drop_mark = [this](std::string_view mark) {
    const bool found = pending_.starts_with(mark);
    if (found) pending_.erase(0, mark.size());
    return found;
  };
  // Without a mark, UTF-16 shows as a first character with one zero byte.
  const bool unmarked = pending_.size() >= 2 && (pending_[0] == 0) != (pending_[1] == 0);
  if (drop_mark("\xFF\xFE") || (unmarked && pending_[1] == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if (drop_mark("\xFE\xFF") || unmarked) {
    encoding_ = Encoding::utf16_big;
  } else {
    drop_mark("\xEF\xBB\xBF");
    encoding_ = Encoding::utf8;
  }
}

void TextDecoder::decode_pending(std::string& text) {
  if (encoding_ == Encoding::utf8) {
    append_lines(pending_, text);
    pending_.clear();
    return;
  }
  std::string utf8;
  pending_.erase(0, append_utf16(pending_, encoding_ == Encoding::utf16_big, utf8));
  append_lines(utf8, text);
}

void TextDecoder::append_lines(std::string_view utf8, std::string& text) {
  while (!utf8.empty()) {
    if (after_cr_ && utf8.front() == '\n') utf8.remove_prefix(1);
    const std::size_t cr = utf8.find('\r');
    text += utf8.substr(0, cr);
    after_cr_ = cr != std::string_view::npos;
    if (!after_cr_) return;
    text += '\n';
    utf8.remove_prefix(cr + 1);
  }
}

std::string decode_text(std::string_view bytes) {
  std::string text;
  TextDecoder decoder;
  decoder.feed(bytes, text);
  decoder.finish(text);
  return text;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    if (length == 0) append_utf8(static_cast<unsigned char>(text[0]), valid);
    valid += text.substr(0, length);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return valid;
}

std::vector<std::string_view> split_characters(std::string_view text) {
  std::vector<std::string_view> characters;
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    characters.push_back(text.substr(0, length == 0 ? 1 : length));
    text.remove_prefix(characters.back().size());
  }
  return characters;
}

}  // namespace tessera::formats
