#include "formats/pack/toml_file.hpp"

#include <cctype>

#include <fmt/core.h>

#include "formats/text/decode.hpp"
#include "formats/text/escape.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

/// toml++ recurses once for each part of a dotted key, without a limit. Our files need none deep.
void refuse_deep_keys(std::string_view text) {
  constexpr int max_dots = 10'000;
  int dots = 0;
  char before = '\n';
  for (const char c : text) {
    const bool ends_key = std::isalnum(static_cast<unsigned char>(before)) != 0 ||
                          std::string_view("_-\"'").find(before) != std::string_view::npos;
    if (c == '.' && ends_key && ++dots > max_dots) {
      throw InputError(fmt::format("more than the limit of {} dotted words", max_dots));
    }
    if (c != ' ' && c != '\t') before = c;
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
