#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tessera::formats {

/// Turns text as editors save it into UTF-8 with LF line ends: it drops a byte order mark, reads
/// UTF-16 of either order (with or without a mark), and takes CRLF or CR for LF. Other bytes pass
/// through unchecked. Chunks may be cut anywhere.
class TextDecoder {
 public:
  /// Appends to `text` what can be decoded so far.
  void feed(std::string_view bytes, std::string& text);

  /// Appends the rest. Broken UTF-16 becomes U+FFFD, for the reader to reject on its line.
  void finish(std::string& text);

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  void detect_encoding();
  void decode_pending(std::string& text);
  void append_lines(std::string_view utf8, std::string& text);

  Encoding encoding_ = Encoding::unknown;
  std::string pending_;
  bool after_cr_ = false;
};

/// All of `bytes` through a TextDecoder.
std::string decode_text(std::string_view bytes);

/// `text` with each byte that is not part of valid UTF-8 read as Windows-1252.
std::string valid_utf8(std::string_view text);

/// The UTF-8 characters of `text`; a byte that is part of none stands alone.
std::vector<std::string_view> split_characters(std::string_view text);

}  // namespace tessera::formats
