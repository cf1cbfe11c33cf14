#include "formats/pack/file_kind.hpp"

#include <algorithm>

#include "formats/pack/gzip.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t sample_bytes = 2 * LineReader::max_line_bytes;

/// The lines that are neither blank nor start with `comment`, trimmed.
Lines lines_of_substance(std::string_view text, std::string_view comment) {
  Lines lines = split_lines(text);
  for (std::string_view& line : lines) line = trim(line);
  std::erase_if(lines, [comment](auto line) { return line.empty() || line.starts_with(comment); });
  return lines;
}

bool is_toml(std::string_view text) {
  const Lines lines = lines_of_substance(text, "#");
  if (lines.empty() || lines[0].starts_with('|')) return false;
  return lines[0].starts_with('[') || lines[0].find('=') != std::string_view::npos;
}

/// The second line starts with a word of the first.
bool is_dlx(std::string_view text) {
  const Lines lines = lines_of_substance(text, "|");
  if (lines.size() < 2 || lines[0].find_first_of("#=.") == 0) return false;
  const std::vector<std::string_view> items = split_words(lines[0]);
  return std::count(items.begin(), items.end(), split_words(lines[1])[0]) > 0;
}

}  // namespace

FileKind kind_of_file(std::string_view name, std::string_view bytes, FileKind fallback) {
  const std::string lower_name = lower_case(name);
  if (lower_name.ends_with(".toml")) return FileKind::toml;
  if (lower_name.ends_with(".xmpuzzle") || is_gzip(bytes)) return FileKind::burrtools;
  if (lower_name.ends_with(".dlx")) return FileKind::dlx;

  const std::string text = decode_text(bytes.substr(0, sample_bytes));
  const std::size_t start = text.find_first_not_of(" \t\n");
  if (start == std::string::npos) return fallback;
  if (text.find_first_not_of("#. \t\n") == std::string::npos) return FileKind::tetrominoes;
  if (text[start] == '<') return FileKind::burrtools;
  if (is_toml(text)) return FileKind::toml;
  return is_dlx(text) ? FileKind::dlx : fallback;
}

}  // namespace tessera::formats
