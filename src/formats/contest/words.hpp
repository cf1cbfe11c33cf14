#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tessera::formats {

inline constexpr std::size_t max_contest_input_mebibytes = 16;

/// A comma, a semicolon, a bracket, or a run of other characters that are not white space.
struct Word {
  std::string_view text;  ///< Never empty. It lives as long as its reader.
  std::size_t line = 0;

  [[nodiscard]] bool is_punctuation() const;
};

/// Decodes a text and takes it word by word. A word processor's no-break space and minus sign read
/// as the plain ones.
class WordReader {
 public:
  explicit WordReader(std::string_view bytes);

  std::optional<Word> next();

 private:
  std::string text_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
};

/// `character` in upper case if it is a letter from a to z in either case.
std::optional<char> upper_letter(char character);

}  // namespace tessera::formats
