#include "formats/text/lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/text/escape.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

bool continues_character(char byte) {
  return (byte & 0xC0) == 0x80;
}

/// The first `bytes` bytes of `text`, and the rest of a character that they cut.
std::string_view whole_characters(std::string_view text, std::size_t bytes) {
  const std::size_t most = std::min(text.size(), bytes + 3);
  while (bytes < most && continues_character(text[bytes])) ++bytes;
  return text.substr(0, bytes);
}

}  // namespace

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  return trim_end(text);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string in_quotes(std::string_view text) {
  const std::string_view shown = whole_characters(text, 40);
  return '\'' + escape_controls(shown) + (shown.size() < text.size() ? "...'" : "'");
}

std::string quoted_character(std::string_view text) {
  return in_quotes(whole_characters(text, 1));
}

ByteSource source_of(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(size);
    return size;
  };
}

LineReader::LineReader(ByteSource source) : source_(std::move(source)) {}

std::optional<std::string_view> LineReader::next() {
  std::size_t end = text_.find('\n', start_);
  while (end == std::string::npos && !ended_ && text_.size() - start_ <= max_line_bytes) {
    const std::size_t searched = text_.size() - start_;
    refill();
    end = text_.find('\n', searched);
  }
  if (start_ == text_.size()) return std::nullopt;

  end = std::min(end, text_.size());
  const std::string_view found = std::string_view(text_).substr(start_, end - start_);
  ++line_;
  if (found.size() > max_line_bytes) throw InputError("the line is longer than 1 MiB", line_);
  start_ = std::min(end + 1, text_.size());
  return found;
}

void LineReader::refill() {
  text_.erase(0, start_);
  start_ = 0;
  std::array<char, 16384> buffer;
  const std::size_t size = source_(buffer);
  ended_ = size == 0;
  if (ended_) {
    decoder_.finish(text_);
  } else {
    decoder_.feed({buffer.data(), size}, text_);
  }
}

}  // namespace tessera::formats
