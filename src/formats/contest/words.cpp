#include "formats/contest/words.hpp"

#include <algorithm>

#include "formats/text/decode.hpp"

namespace tessera::formats {
namespace {

constexpr std::string_view word_ends = " \t\n,;[](){}";
constexpr std::string_view white_space = word_ends.substr(0, 3);
constexpr std::string_view punctuation = word_ends.substr(3);

std::string replaced(std::string_view text, std::string_view from, char to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).push_back(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

}  // namespace

bool Word::is_punctuation() const {
  return punctuation.find(text.front()) != std::string_view::npos;
}

WordReader::WordReader(std::string_view bytes)
    : text_(replaced(replaced(decode_text(bytes), "\u00A0", ' '), "\u2212", '-')) {}

std::optional<Word> WordReader::next() {
  for (; at_ < text_.size() && white_space.find(text_[at_]) != std::string_view::npos; ++at_) {
    if (text_[at_] == '\n') ++line_;
  }
  if (at_ == text_.size()) return std::nullopt;
  const std::size_t start = at_;
  at_ = std::clamp(text_.find_first_of(word_ends, start), start + 1, text_.size());
  return Word{std::string_view(text_).substr(start, at_ - start), line_};
}

std::optional<char> upper_letter(char character) {
  if (character >= 'a' && character <= 'z') return static_cast<char>(character - 'a' + 'A');
  if (character >= 'A' && character <= 'Z') return character;
  return std::nullopt;
}

}  // namespace tessera::formats
