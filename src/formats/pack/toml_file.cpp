#include "formats/pack/toml_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/text/decode.hpp"
#include "formats/text/escape.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

/// The length of the string that `text` begins with, quotes included.
std::size_t toml_string_length(std::string_view text) {
  const char quote = text[0];
  const std::string end(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);
  std::size_t at = end.size();
  while (at < text.size() && !text.substr(at).starts_with(end)) {
    at += quote == '"' && text[at] == '\\' ? 2 : 1;
  }
  // A string in triple quotes may end in a quote or two of its own.
  return std::min(text.size(), end.size() == 1 ? at + 1 : text.find_first_not_of(quote, at));
}

/// toml++ recurses once for each part of a dotted key, without a limit. Our files need none deep.
void refuse_deep_keys(std::string_view text) {
  constexpr int max_dots = 10'000;
  for (int dots = 0; !text.empty();) {
    std::size_t length = 1;
    if (text[0] == '#') length = std::min(text.find('\n'), text.size());
    if (text[0] == '"' || text[0] == '\'') length = toml_string_length(text);
    if (text[0] == '.' && ++dots > max_dots) {
      throw InputError(fmt::format("more than the limit of {} dotted words", max_dots));
    }
    text.remove_prefix(length);
  }
}

}  // namespace

toml::table parse_toml(std::string_view bytes, std::size_t max_mebibytes) {
  if (bytes.size() > max_mebibytes << 20) {
    throw InputError(fmt::format("larger than the limit of {} MiB", max_mebibytes));
  }
  const std::string text = valid_utf8(decode_text(bytes));
  refuse_deep_keys(text);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    std::string cause = escape_controls(error.description());
    if (cause.starts_with('E')) cause[0] = 'e';
    throw InputError("not valid TOML: " + cause, error.source().begin.line);
  }
}

}  // namespace tessera::formats
