#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/decode.hpp"

namespace tessera::formats {

/// The lines of decoded text, without their LF. A final LF does not start another line.
std::vector<std::string_view> split_lines(std::string_view text);

/// `text` without spaces and tabs at its end, or at both ends.
std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);

/// `text` with its ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// A user's text for a message: in quotes, cut short if long, with control characters escaped.
std::string in_quotes(std::string_view text);

/// The first character of `text`, which is not empty, as `in_quotes` shows it.
std::string quoted_character(std::string_view text);

/// Fills the start of a buffer and returns how many bytes it wrote; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// A source that gives `bytes`, which must outlive it.
ByteSource source_of(std::string_view bytes);

/// Decodes a stream line by line in constant memory.
class LineReader {
 public:
  static constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

  explicit LineReader(ByteSource source);

  /// The next line, valid until the next call. Throws InputError for one past the limit.
  std::optional<std::string_view> next();

  /// The number of the last line given, from 1.
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  void refill();

  ByteSource source_;
  TextDecoder decoder_;
  std::string text_;
  std::size_t start_ = 0;
  std::size_t line_ = 0;
  bool ended_ = false;
};

}  // namespace tessera::formats
