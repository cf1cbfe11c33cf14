#include "formats/sudoku/variants/lz_string.hpp"

#include <bit>
#include <map>
#include <utility>
#include <vector>

#include "formats/text/decode.hpp"

namespace tessera::formats {
namespace {

constexpr std::string_view base64_symbols =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum LzCode : unsigned { narrow_literal, wide_literal, end_of_text, first_phrase };

int code_width(std::size_t highest_code) {
  return static_cast<int>(std::bit_width(highest_code));
}

/// Numbers go low bit first into symbols that fill from their high bit.
class SymbolWriter {
 public:
  void write(unsigned number, int bits) {
    for (int bit = 0; bit < bits; ++bit) {
      symbol_ = symbol_ << 1 | (number >> bit & 1);
      if (++filled_ % 6 == 0) text_ += base64_symbols[std::exchange(symbol_, 0)];
    }
  }

  std::string finish() {
    write(0, 6 - filled_ % 6);
    return text_.append((4 - text_.size() % 4) % 4, '=');
  }

 private:
  std::string text_;
  unsigned symbol_ = 0;
  int filled_ = 0;
};

class SymbolReader {
 public:
  explicit SymbolReader(std::string_view text) : text_(text) {}

  std::optional<unsigned> read(int bits) {
    unsigned number = 0;
    for (int bit = 0; bit < bits; ++bit, ++used_) {
      if (used_ % 6 == 0) {
        if (used_ / 6 == text_.size()) return std::nullopt;
        symbol_ = base64_symbols.find(text_[used_ / 6]);
        if (symbol_ == std::string_view::npos) return std::nullopt;
      }
      number |= static_cast<unsigned>(symbol_ >> (5 - used_ % 6) & 1) << bit;
    }
    return number;
  }

 private:
  std::string_view text_;
  std::size_t used_ = 0;
  std::size_t symbol_ = 0;
};

}  // namespace

std::string lz_pack(std::string_view ascii) {
  SymbolWriter writer;
  std::map<std::string_view, unsigned> codes;
  unsigned next_code = first_phrase;
  for (std::size_t start = 0; start < ascii.size();) {
    std::size_t length = 1;
    while (start + length < ascii.size() && codes.contains(ascii.substr(start, length + 1))) {
      ++length;
    }
    const int width = code_width(next_code - 1);
    const auto [known, is_new] = codes.try_emplace(ascii.substr(start, length), next_code);
    writer.write(is_new ? narrow_literal : known->second, width);
    if (is_new) {
      writer.write(static_cast<unsigned char>(ascii[start]), 8);
      ++next_code;
    }
    codes.try_emplace(ascii.substr(start, length + 1), next_code++);
    start += length;
  }
  writer.write(end_of_text, code_width(next_code - 1));
  return writer.finish();
}

std::optional<std::string> lz_unpack(std::string_view payload, std::size_t& budget) {
  struct Phrase {
    std::size_t start;
    std::size_t units;
  };
  SymbolReader reader(payload);
  std::string utf16 = "\xFF\xFE";
  // A phrase is listed before its last unit is known: that is the first of the next.
  std::vector<Phrase> phrases(first_phrase);
  while (const std::optional<unsigned> code = reader.read(code_width(phrases.size() - 1))) {
    if (*code == end_of_text) return decode_text(utf16);
    if (*code >= phrases.size()) break;
    const Phrase written{utf16.size(), *code < end_of_text ? 1 : phrases[*code].units};
    if (written.units >= budget) {
      budget = 0;
      break;
    }
    budget -= written.units;
    if (*code < end_of_text) {
      const std::optional<unsigned> unit = reader.read(*code == narrow_literal ? 8 : 16);
      if (!unit) break;
      utf16 += {static_cast<char>(*unit & 0xFF), static_cast<char>(*unit >> 8)};
      phrases.push_back(written);
    } else {
      for (std::size_t at = 0; at < 2 * written.units; ++at) {
        utf16 += utf16[phrases[*code].start + at];
      }
    }
    phrases.push_back({written.start, written.units + 1});
  }
  return std::nullopt;
}

}  // namespace tessera::formats
