#include "formats/pack/file_kind.hpp"

#include <algorithm>
#include <set>

#include "formats/pack/burrtools.hpp"
#include "formats/pack/dlx.hpp"
#include "formats/pack/gzip.hpp"
#include "formats/pack/matrix.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t sample_bytes = 2 * LineReader::max_line_bytes;

/// The first two lines that are neither blank nor start with one of `comments`, trimmed.
Lines first_lines(std::string_view text, std::string_view comments = "") {
  Lines lines;
  while (!text.empty() && lines.size() < 2) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (!trim(line).empty() && trim(line).find_first_of(comments) != 0) lines.push_back(trim(line));
  }
  return lines;
}

bool is_toml(std::string_view text) {
  const Lines lines = first_lines(text, "#");
  if (lines.empty() || lines[0].starts_with('|')) return false;
  return lines[0].starts_with('[') || lines[0].find('=') != std::string_view::npos;
}

/// The first two lines, taken as the items and an option.
struct DlxStart {
  std::set<std::string_view> items;
  std::vector<std::string_view> option;

  explicit DlxStart(std::string_view text) {
    const Lines lines = first_lines(text, "|");
    if (lines.size() < 2) return;
    for (const std::string_view word : split_words(lines[0])) {
      items.insert(word.substr(word.starts_with('|') ? 1 : 0));
    }
    option = split_words(lines[1]);
  }

  [[nodiscard]] bool opens_with_an_item() const {
    return !option.empty() && items.contains(option[0]);
  }

  [[nodiscard]] bool is_valid() const {
    return !option.empty() && std::all_of(option.begin(), option.end(),
                                          [&](auto word) { return items.contains(word); });
  }
};

bool is_toml_puzzle(std::string_view bytes, std::string_view text) {
  return is_toml(text) && is_read_by(read_puzzle, bytes);
}

/// An item may have any name, so DLX can look like each of the other formats.
bool is_surely_dlx(std::string_view bytes, std::string_view text, const DlxStart& start) {
  if (!start.is_valid()) return false;
  const std::string_view word = split_words(first_lines(text, "|")[0])[0];
  const bool repeats_a_key =
      start.option.size() > 2 && start.option[0] == word && start.option[1] == "=";
  if (repeats_a_key) return false;
  // Tags, the rows of a drawing and the comments that head a TOML file often repeat their words.
  const bool is_doubtful =
      word.find_first_of("<.") == 0 ||
      (word[0] == '#' && (word.find_first_of("#.", 1) == 1 || word.size() == 1 || is_toml(text)));
  if (is_doubtful && (start.items.size() == 1 || !is_read_by(read_dlx, bytes))) return false;
  return !is_toml_puzzle(bytes, text);
}

}  // namespace

FileKind kind_of_file(std::string_view name, std::string_view bytes, FileKind fallback) {
  const std::string lower_name = lower_case(name);
  if (lower_name.ends_with(".toml")) return FileKind::toml;
  if (lower_name.ends_with(".xmpuzzle") || is_gzip(bytes)) return FileKind::burrtools;
  if (lower_name.ends_with(".dlx")) return FileKind::dlx;

  const std::string text = decode_text(bytes.substr(0, sample_bytes));
  const Lines lines = first_lines(text);
  if (lines.empty()) return fallback;
  const bool is_drawing = text.find_first_not_of("#. \t\n") == std::string::npos;
  if (is_drawing && split_words(lines[0]).size() == 1) return FileKind::tetrominoes;
  const DlxStart dlx(text);
  if (is_surely_dlx(bytes, text, dlx) || lines[0].starts_with('|')) return FileKind::dlx;
  if (is_drawing) return FileKind::tetrominoes;
  if (lines[0].starts_with('<')) return FileKind::burrtools;
  if (starts_as_matrix(text) && !is_toml_puzzle(bytes, text)) return FileKind::dlx;
  if (is_toml(text)) return FileKind::toml;
  return dlx.opens_with_an_item() && lines[0].find_first_of("#.") != 0 ? FileKind::dlx : fallback;
}

}  // namespace tessera::formats

tessera::PuzzleFile tessera::read_puzzle_file(std::string_view bytes, std::string_view name,
                                              int problem) {
  const FileKind kind = formats::kind_of_file(name, bytes, FileKind::toml);
  if (kind == FileKind::burrtools) return formats::read_burrtools_file(bytes, problem);
  if (problem != 1) throw InputError("choosing a problem applies to BurrTools files only");
  if (kind == FileKind::dlx) return formats::read_dlx_file(bytes);
  if (kind == FileKind::tetrominoes) return {.kind = kind, .content = read_tetrominoes(bytes)};
  return {.kind = kind, .content = read_puzzle(bytes)};
}
