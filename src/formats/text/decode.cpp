#include "formats/text/decode.hpp"

#include <array>
#include <cstddef>
#include <cwchar>
#include <locale>

namespace tessera::formats {
namespace {

constexpr char16_t replacement = u'\uFFFD';
constexpr std::size_t longest_mark = 3;

/// Bytes 80 to 9F of Windows-1252, which is otherwise Latin-1. A static program cannot ask iconv.
constexpr std::u16string_view windows_1252 =
    u"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F"
    u"\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";

/// Converts between UTF-16 and UTF-8 in any locale. The facet's own destructor is protected.
struct Converter : std::codecvt<char16_t, char8_t, std::mbstate_t> {};

/// Appends `units` up to the first that is not part of a whole character, and returns how many.
std::size_t append_utf8(std::u16string_view units, std::string& text) {
  std::u8string bytes(3 * units.size(), u8'\0');
  std::mbstate_t state{};
  const char16_t* read = nullptr;
  char8_t* written = nullptr;
  Converter().out(state, units.data(), units.data() + units.size(), read, bytes.data(),
                  bytes.data() + bytes.size(), written);
  text.append(bytes.data(), written);
  return read - units.data();
}

void append_character(char16_t character, std::string& text) {
  append_utf8({&character, 1}, text);
}

/// Decodes `bytes`, but for a character that they may cut short, and returns how many it took.
std::size_t append_utf16(std::string_view bytes, bool big_endian, std::string& text) {
  std::u16string units(bytes.size() / 2, u'\0');
  for (std::size_t i = 0; i < units.size(); ++i) {
    const auto first = static_cast<unsigned char>(bytes[2 * i]);
    const auto second = static_cast<unsigned char>(bytes[2 * i + 1]);
    units[i] = static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
  }
  // A little at a time, since each broken unit costs a fresh buffer.
  constexpr std::size_t stride = 64;
  for (std::size_t at = 0;;) {
    const std::size_t taken = append_utf8(std::u16string_view(units).substr(at, stride), text);
    at += taken;
    if (taken > 0) continue;
    const bool awaits_its_pair = at + 1 == units.size() && (units[at] & 0xFC00) == 0xD800;
    if (at == units.size() || awaits_its_pair) return 2 * at;
    append_character(replacement, text);
    ++at;
  }
}

/// The length of the UTF-8 character that starts `text`, or 0 if it is not valid.
std::size_t character_length(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < 0x80) return 1;
  std::array<char8_t, 4> bytes{};
  const char8_t* end = bytes.data() + text.copy(reinterpret_cast<char*>(bytes.data()), 4);
  std::array<char16_t, 2> units{};
  // Room for one unit takes one character at most, and one past U+FFFF needs room for two.
  for (const std::size_t room : {1, 2}) {
    std::mbstate_t state{};
    const char8_t* read = nullptr;
    char16_t* written = nullptr;
    Converter().in(state, bytes.data(), end, read, units.data(), units.data() + room, written);
    // Before GCC 13 the facet lets an encoded surrogate through.
    if (room == 1 && (units[0] & 0xF800) == 0xD800) return 0;
    if (written != units.data()) return read - bytes.data();
  }
  return 0;
}

char16_t from_windows_1252(unsigned char byte) {
  return byte - 0x80U < windows_1252.size() ? windows_1252[byte - 0x80] : byte;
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
  if (!pending_.empty()) append_character(replacement, text);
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
    if (length == 0) append_character(from_windows_1252(text[0]), valid);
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
