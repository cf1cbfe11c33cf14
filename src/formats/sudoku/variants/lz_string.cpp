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
  std::size_t previous = 0;
  for (std::size_t start = 0; start < ascii.size();) {
    const int width = code_width(next_code);
    const bool is_new = codes.try_emplace(ascii.substr(start, 1), next_code).second;
    if (is_new) ++next_code;
    if (start > 0) codes.try_emplace(ascii.substr(previous, start - previous + 1), next_code++);
    std::size_t length = 1;
    if (is_new) {
      writer.write(narrow_literal, width);
      writer.write(static_cast<unsigned char>(ascii[start]), 8);
    } else {
      while (start + length < ascii.size() && codes.contains(ascii.substr(start, length + 1))) {
        ++length;
      }
      writer.write(codes.at(ascii.substr(start, length)), width);
    }
    previous = std::exchange(start, start + length);
  }
  writer.write(end_of_text, code_width(next_code));
  return writer.finish();
}

std::optional<std::string> lz_unpack(std::string_view payload, std::size_t& budget) {
  struct Phrase {
    std::size_t start;
    std::size_t units;
  };
  SymbolReader reader(payload);
  std::string utf16 = "\xFF\xFE";
  std::vector<Phrase> phrases(first_phrase);
  // The last output and one unit more, which is the first of the next output.
  std::optional<Phrase> pending;
  while (const std::optional<unsigned> code = reader.read(code_width(phrases.size()))) {
    if (*code == end_of_text) return decode_text(utf16);
    const bool is_literal = *code < end_of_text;
    if (is_literal) phrases.push_back({utf16.size(), 1});
    const std::size_t index = is_literal ? phrases.size() - 1 : *code;
    if (pending) phrases.push_back(*pending);
    if (index >= phrases.size()) break;
    const Phrase phrase = phrases[index];
    if (phrase.units >= budget) {
      budget = 0;
      break;
    }
    budget -= phrase.units;
    pending = Phrase{utf16.size(), phrase.units + 1};
    if (is_literal) {
      const std::optional<unsigned> unit = reader.read(*code == narrow_literal ? 8 : 16);
      if (!unit) break;
      utf16 += {static_cast<char>(*unit & 0xFF), static_cast<char>(*unit >> 8)};
    } else {
      for (std::size_t at = 0; at < 2 * phrase.units; ++at) utf16 += utf16[phrase.start + at];
    }
  }
  return std::nullopt;
}

}  // namespace tessera::formats
