#include "formats/sudoku/window.hpp"

#include <algorithm>
#include <utility>

#include "formats/sudoku/variants/link.hpp"
#include "formats/sudoku/words.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using Kind = SudokuLine::Kind;

/// Enough for two 25x25 grids with a rule after every row.
constexpr std::size_t lookahead = 128;

}  // namespace

SudokuWindow::SudokuWindow(ByteSource source, int given_size)
    : lines_(std::move(source)), given_size_(given_size) {}

std::optional<std::string_view> SudokuWindow::next_unscanned() {
  if (!ahead_.empty() || paused_ || in_other_section_ || !json_.empty()) return std::nullopt;
  return lines_.next();
}

SudokuLine* SudokuWindow::peek(std::size_t index) {
  while (ahead_.size() <= index && index < lookahead && !paused_) {
    const std::optional<std::string_view> text = lines_.next();
    if (!text) {
      end_json();
      break;
    }
    queue(*text);
  }
  return index < std::min(ahead_.size(), lookahead) ? &ahead_[index] : nullptr;
}

void SudokuWindow::queue(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    throw InputError("this is not a text file: it holds a zero byte", lines_.line());
  }
  const LinkKind link = kind_of_link(text);
  // An object that is cut short must not swallow the puzzles after it.
  if (link == LinkKind::packed || (text.starts_with(R"({")") && looks_like_fpuzzles(text)))
    end_json();
  if (!json_.empty() || opens_json_object(text)) return queue_json(text);
  // Among classic puzzles, a short link may just say where one comes from.
  if (link == LinkKind::packed || (link == LinkKind::other && has_variants_) ||
      (trim(text).starts_with('[') && looks_like_fpuzzles(text))) {
    return queue_variant(text, lines_.line());
  }
  const std::size_t queued = ahead_.size();
  queue_classic(text, lines_.line());
  if (link != LinkKind::other || ahead_.size() == queued) return;
  const bool stands_alone = trim(text).find_first_of(" \t,;") == std::string_view::npos;
  if (stands_alone || !ahead_.back().fault.empty()) ahead_.back().fault = other_link_fault;
}

void SudokuWindow::queue_json(std::string_view text) {
  if (json_.empty()) json_line_ = lines_.line();
  json_.append(text) += '\n';
  json_depth_.feed(text);
  const bool is_too_long = json_.size() > LineReader::max_line_bytes + 1;
  if (is_too_long && looks_like_fpuzzles(json_)) {
    throw InputError("the puzzle's JSON is longer than 1 MiB", json_line_);
  }
  if (json_depth_.depth() <= 0 || is_too_long) end_json();
}

void SudokuWindow::end_json() {
  const std::string json = std::exchange(json_, {});
  json_depth_ = {};
  if (looks_like_fpuzzles(json)) {
    // A comma follows it in a list with an object a line.
    return queue_variant(json.substr(0, json.find_last_not_of(", \t\n") + 1), json_line_);
  }
  for (const std::string_view text : split_lines(json)) queue_classic(text, json_line_++);
}

void SudokuWindow::queue_variant(std::string_view text, std::size_t number) {
  has_variants_ = true;
  SudokuLine& line = ahead_.emplace_back();
  line.kind = Kind::variant;
  line.number = number;
  line.cells = text;
}

void SudokuWindow::queue_classic(std::string_view text, std::size_t number) {
  // XML may have all its puzzles on one line.
  while (!puzzle_column_ && trim(text).starts_with('<')) {
    const std::size_t next_tag = text.find('<', text.find('<') + 1);
    if (next_tag == std::string_view::npos) break;
    queue_part(text.substr(0, next_tag), number);
    text.remove_prefix(next_tag);
  }
  queue_part(text, number);
}

void SudokuWindow::queue_part(std::string_view text, std::size_t number) {
  SudokuLine line = scan_sudoku_line(text, puzzle_column_, given_size_);
  line.number = number;
  if (line.kind == Kind::section) in_other_section_ = line.cells != "puzzle";
  if (line.kind == Kind::comment || (in_other_section_ && line.kind != Kind::section)) return;
  if (line.puzzle_column) puzzle_column_ = line.puzzle_column;
  ahead_.push_back(std::move(line));
}

void SudokuWindow::drop(std::size_t lines) {
  for (; lines > 0; --lines) ahead_.pop_front();
}

std::size_t SudokuWindow::skip_gap(std::size_t index) {
  for (std::size_t at = index; const SudokuLine* line = peek(at); ++at) {
    if (line->kind != Kind::blank && line->kind != Kind::rule) break;
    if (line->kind == Kind::blank) index = at + 1;
  }
  return index;
}

SudokuBlock SudokuWindow::block_at(std::size_t index) {
  const std::size_t start = index;
  SudokuBlock block;
  for (; SudokuLine* line = peek(index); ++index) {
    if (is_heading_after(block.rows, *line)) break;
    // Words with the width of the rows above them are a mistyped row.
    const bool mistyped = line->kind == Kind::text && !block.rows.empty() &&
                          line->cells.size() == block.rows[0]->cells.size() &&
                          block.rows.size() % line->cells.size() != 0;
    if (line->kind == Kind::row || mistyped) {
      block.rows.push_back(line);
      block.end = index + 1;
    } else if (line->kind == Kind::rule) {
      block.ruled = true;
    } else {
      break;
    }
  }
  read_spaces_as_blanks(block.rows);
  block.ruled |= drop_starred_rules(block.rows);
  const auto has_dash = [](const SudokuLine* row) { return contains(row->cells, "-"); };
  if (std::any_of(block.rows.begin(), block.rows.end(), has_dash))
    add_dashed_rows(block, start, index);
  return block;
}

/// Where dashes are blanks, a row's width of them is a row, unless the grid is whole without it.
void SudokuWindow::add_dashed_rows(SudokuBlock& block, std::size_t start, std::size_t end) {
  const std::size_t size = size_of(block.rows);
  SudokuBlock dashed{{}, 0, block.ruled};
  for (std::size_t index = start; index < end; ++index) {
    if (ahead_[index].kind == Kind::rule && ahead_[index].cells.size() != size) continue;
    dashed.rows.push_back(&ahead_[index]);
    dashed.end = index + 1;
  }
  if (size < 4 || dashed.rows.size() == block.rows.size()) return;
  const bool fit_as_rules = block.rows.size() % size == 0;
  const bool fit_as_rows = dashed.rows.size() % size == 0 || dashed.rows.size() < size;
  dashed.unclear = fit_as_rules == fit_as_rows || end == lookahead;
  if (dashed.unclear || fit_as_rows) block = std::move(dashed);
}

void SudokuWindow::join_bands(SudokuBlock& block, std::size_t size) {
  SudokuBlock whole = block;
  while (whole.rows.size() < size) {
    const SudokuBlock next = block_at(skip_gap(whole.end));
    if (next.rows.empty() || whole.rows.size() + next.rows.size() > size) return;
    if (commonest_width(next.rows) != commonest_width(block.rows)) return;
    whole.rows.insert(whole.rows.end(), next.rows.begin(), next.rows.end());
    whole.end = next.end;
  }
  block = std::move(whole);
}

void SudokuWindow::drop_through(std::size_t line) {
  while (!ahead_.empty() && ahead_.front().number <= line) ahead_.pop_front();
}

SudokuRows SudokuWindow::lines_in_hand() {
  SudokuRows lines;
  for (SudokuLine& line : ahead_) lines.push_back(&line);
  return lines;
}

}  // namespace tessera::formats
