#include "formats/sudoku/reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "formats/sudoku/symbols.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using Kind = SudokuLine::Kind;
using Rows = std::vector<const SudokuLine*>;

/// Enough for two 25x25 grids with a rule after every row.
constexpr std::size_t lookahead = 128;

/// The usual line of a large file, 81 digits and blanks, needs no scanning.
std::optional<sudoku::Grid> plain_nine(std::string_view text) {
  if (text.size() != 81) return std::nullopt;
  sudoku::Grid grid{{3, 3}, std::vector<std::uint8_t>(81)};
  std::uint8_t* cells = grid.cells.data();
  std::uint8_t highest = 0;
  for (std::size_t i = 0; i < 81; ++i) {
    const std::uint8_t digit = text[i] - '0';
    const std::uint8_t value = digit * (text[i] != '.');
    cells[i] = value;
    highest = value > highest ? value : highest;
  }
  if (highest > 9) return std::nullopt;
  return grid;
}

SudokuEntry malformed(std::size_t line, std::string cause) {
  return {{}, line, std::move(cause)};
}

std::size_t commonest_width(const Rows& rows) {
  std::size_t best = 0;
  std::ptrdiff_t most = 0;
  for (const SudokuLine* row : rows) {
    const std::size_t width = row->cells.size();
    if (width == best) continue;
    const auto same = std::count_if(rows.begin(), rows.end(),
                                    [&](auto other) { return other->cells.size() == width; });
    if (same > most || (same == most && width > best)) {
      best = width;
      most = same;
    }
  }
  return best;
}

/// The size of the grid that the rows belong to. Each may end in a spare delimiter.
std::size_t size_of(const Rows& rows) {
  const std::size_t width = commonest_width(rows);
  const bool spare =
      std::all_of(rows.begin(), rows.end(), [](auto row) { return row->empty_tail > 0; });
  if (!spare || width < 5) return width;
  const bool fits_only_without = rows.size() % (width - 1) == 0 && rows.size() % width != 0;
  return fits_only_without || !sudoku::usual_box(static_cast<int>(width)) ? width - 1 : width;
}

/// The box that bars draw, if they do, and else the usual one.
std::optional<sudoku::Box> box_of(const Rows& rows, int size) {
  const int stacks = static_cast<int>(rows[0]->stacks);
  const bool drawn = rows.size() > 1 && stacks > 1 && stacks < size && size % stacks == 0 &&
                     std::all_of(rows.begin(), rows.end(),
                                 [&](auto row) { return row->stacks == rows[0]->stacks; });
  return drawn && size <= 25 ? sudoku::Box{stacks, size / stacks} : sudoku::usual_box(size);
}

/// A line of stars is a row of blanks where the other rows have stars too, and else a rule.
bool drop_starred_rules(Rows& rows) {
  const auto all_stars = [](const SudokuLine* row) {
    return row->cells.find_first_not_of('*') == std::string::npos;
  };
  const bool star_is_blank = std::any_of(rows.begin(), rows.end(), [&](const SudokuLine* row) {
    return row->cells.find('*') != std::string::npos && !all_stars(row);
  });
  if (star_is_blank || std::all_of(rows.begin(), rows.end(), all_stars)) return false;
  return std::erase_if(rows, all_stars) > 0;
}

/// How many of a spreadsheet's empty rows after a grid stand for blank lines.
std::size_t gap_after_grid(const Rows& rows, std::size_t size) {
  std::size_t end = size;
  while (end < rows.size() && rows[end]->is_empty_row()) ++end;
  if (end == rows.size()) return end - size;
  const std::size_t next_gap = 2 * size + 1;
  const bool repeats =
      rows.size() == next_gap || (rows.size() > next_gap && rows[next_gap]->is_empty_row());
  return end > size && repeats ? 1 : 0;
}

}  // namespace

SudokuReader::SudokuReader(ByteSource source, SudokuHints hints)
    : lines_(std::move(source)), hints_(std::move(hints)) {}

std::optional<SudokuEntry> SudokuReader::next() {
  const bool plain = hints_.alphabet.empty() && (!hints_.box || given_size() == 9);
  if (ahead_.empty() && plain && !in_other_section_) {
    const std::optional<std::string_view> text = lines_.next();
    if (!text) return std::nullopt;
    if (std::optional<sudoku::Grid> grid = plain_nine(*text)) {
      at_start_ = after_small_puzzle_ = false;
      after_one_line_puzzle_ = true;
      return SudokuEntry{std::move(*grid), lines_.line(), {}};
    }
    queue(*text);
  }
  while (const SudokuLine* line = peek(0)) {
    std::optional<SudokuEntry> entry;
    if (line->kind == Kind::row) {
      entry = take_block();
    } else if (line->kind == Kind::puzzle || (!line->fault.empty() && !is_title())) {
      entry = take_line();
    } else {
      after_small_puzzle_ = false;
      drop(1);
    }
    if (entry) {
      at_start_ = false;
      return entry;
    }
  }
  return std::nullopt;
}

const SudokuLine* SudokuReader::peek(std::size_t index) {
  while (ahead_.size() <= index && index < lookahead) {
    const std::optional<std::string_view> text = lines_.next();
    if (!text) break;
    queue(*text);
  }
  return index < ahead_.size() ? &ahead_[index] : nullptr;
}

void SudokuReader::queue(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    throw InputError("this is not a text file: it holds a zero byte", lines_.line());
  }
  SudokuLine line = scan_sudoku_line(text, puzzle_column_, given_size());
  line.number = lines_.line();
  if (line.kind == Kind::section) in_other_section_ = line.cells != "puzzle";
  if (line.kind == Kind::comment || (in_other_section_ && line.kind != Kind::section)) return;
  if (line.puzzle_column) puzzle_column_ = line.puzzle_column;
  ahead_.push_back(std::move(line));
}

void SudokuReader::drop(std::size_t lines) {
  for (; lines > 0; --lines) ahead_.pop_front();
}

std::size_t SudokuReader::skip_gap(std::size_t index) {
  while (peek(index) && (peek(index)->kind == Kind::blank || peek(index)->kind == Kind::rule))
    ++index;
  return index;
}

SudokuReader::Block SudokuReader::block_at(std::size_t index) {
  Block block;
  for (; const SudokuLine* line = peek(index); ++index) {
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
  block.ruled |= drop_starred_rules(block.rows);
  return block;
}

/// Blank lines may also stand inside a grid, if the parts add up to exactly its rows.
void SudokuReader::join_bands(Block& block, std::size_t size) {
  Block whole = block;
  while (whole.rows.size() < size) {
    const Block next = block_at(skip_gap(whole.end));
    if (next.rows.empty() || whole.rows.size() + next.rows.size() > size) return;
    if (commonest_width(next.rows) != commonest_width(block.rows)) return;
    whole.rows.insert(whole.rows.end(), next.rows.begin(), next.rows.end());
    whole.end = next.end;
  }
  block = std::move(whole);
}

/// Whether the words on the first line ahead introduce puzzles, or stand in place of one.
bool SudokuReader::is_title() {
  if (ahead_[0].puzzle_column) return true;
  if (at_start_ && ahead_[0].kind == Kind::header && peek(1) && peek(1)->delimited) return true;
  std::size_t index = 1;
  for (; const SudokuLine* line = peek(index); ++index) {
    const bool gap = line->kind == Kind::blank || line->is_empty_row();
    if (line->kind != Kind::text && line->kind != Kind::rule && !(at_start_ && gap)) break;
  }
  if (peek(index) && (peek(index)->puzzle_column || peek(index)->kind == Kind::section))
    return true;
  const Block block = block_at(index);
  return block.rows.size() > 1 && !holds_small_puzzles(block);
}

/// Whether lines of sixteen cells are 4x4 puzzles, or the rows of a 16x16.
bool SudokuReader::holds_small_puzzles(const Block& block) {
  if (size_of(block.rows) != 16 || block.ruled) return false;
  if (hints_.box) return given_size() == 4;
  Block joined = block;
  join_bands(joined, 16);
  const Rows& rows = joined.rows;
  const std::ptrdiff_t seen = std::min<std::ptrdiff_t>(16, std::ssize(rows));
  const auto large = std::count_if(rows.begin(), rows.begin() + seen,
                                   [](auto row) { return has_value_above_four(row->cells); });
  // In a list of any other length, a few large values are mistyped 4x4 puzzles.
  return rows.size() == 16 ? large == 0 : 2 * large <= seen;
}

std::optional<SudokuEntry> SudokuReader::take_block() {
  if (after_small_puzzle_) return take_line();
  Block block = block_at(0);
  if (holds_small_puzzles(block)) {
    after_small_puzzle_ = true;
    return take_line();
  }
  const std::size_t size = hints_.box ? given_size() : size_of(block.rows);
  if (block.rows.size() != size && std::all_of(block.rows.begin(), block.rows.end(),
                                               [](auto row) { return row->is_empty_row(); })) {
    drop(block.end);
    return std::nullopt;
  }
  join_bands(block, size);
  const bool among_lines =
      after_one_line_puzzle_ || (peek(block.end) && peek(block.end)->kind == Kind::puzzle);
  const bool too_few = block.rows.size() < 4 || 2 * block.rows.size() <= size;
  if (too_few && !block.ruled && (among_lines || block.rows.size() == 1)) return take_line();
  after_one_line_puzzle_ = false;
  return take_grid(std::move(block), size);
}

SudokuEntry SudokuReader::take_grid(Block block, std::size_t size) {
  Rows& rows = block.rows;
  std::size_t last_line = ahead_[block.end - 1].number;
  const auto is_empty = [](const SudokuLine* row) { return row->is_empty_row(); };
  const std::size_t filled = rows.size() - std::count_if(rows.begin(), rows.end(), is_empty);
  if (filled == size && rows.size() < 2 * size) std::erase_if(rows, is_empty);
  // A row or two too many are a fault of this grid; more are the next grid.
  const std::size_t gap = rows.size() > size ? gap_after_grid(rows, size) : 0;
  if (size >= 4 && (gap > 0 || 2 * rows.size() > 3 * size)) {
    last_line = rows[size + gap - 1]->number;
    rows.resize(size);
  }
  SudokuEntry entry =
      rows.size() == size
          ? entry_from(rows, size, size)
          : malformed(rows[0]->number,
                      fmt::format("the grid has {} rows of {} cells; it needs {} rows", rows.size(),
                                  commonest_width(rows), size));
  while (!ahead_.empty() && ahead_[0].number <= last_line) drop(1);
  return entry;
}

SudokuEntry SudokuReader::take_line() {
  const SudokuLine& line = ahead_[0];
  const std::size_t cells = line.cells.size();
  const std::size_t size = hints_.box ? given_size() : std::lround(std::sqrt(cells));
  const bool fits = size >= 4 && cells >= size * size && cells - line.empty_tail <= size * size;
  SudokuEntry entry;
  if (fits) {
    entry = entry_from({&line}, size, size * size);
  } else if (!line.fault.empty()) {
    entry = malformed(line.number, line.fault);
  } else {
    const std::string needed = hints_.box ? fmt::format("a {}x{} has {}", size, size, size * size)
                                          : "a puzzle has 16, 36, 64, 81, 144, 256 or 625";
    entry = malformed(line.number, fmt::format("the line has {} cells; {}", cells, needed));
  }
  after_one_line_puzzle_ = true;
  after_small_puzzle_ &= line.kind != Kind::puzzle;
  drop(1);
  return entry;
}

SudokuEntry SudokuReader::entry_from(const Rows& rows, std::size_t size, std::size_t width) const {
  const int side = static_cast<int>(size);
  std::size_t line = rows[0]->number;
  std::string cells;
  for (const SudokuLine* row : rows) {
    if (!row->fault.empty()) return malformed(row->number, row->fault);
    if (row->cells.size() < width || row->cells.size() - row->empty_tail > width) {
      return malformed(row->number, fmt::format("the row has {} cells; a {}x{} has {} in a row",
                                                row->cells.size(), size, size, size));
    }
    cells.append(row->cells, 0, width);
  }
  const std::optional<sudoku::Box> box = hints_.box ? hints_.box : box_of(rows, side);
  if (!box) {
    return malformed(
        line, fmt::format("a {}x{} has no usual box; give --box, or check the number of cells",
                          size, size));
  }
  if (side == 9 && hints_.alphabet.empty()) {
    if (std::optional<sudoku::Grid> grid = plain_nine(cells)) return {std::move(*grid), line, {}};
  }
  try {
    const std::string_view alphabet =
        hints_.alphabet.empty() ? detect_alphabet(cells, side) : hints_.alphabet;
    sudoku::Grid grid{*box, {}};
    grid.cells.reserve(cells.size());
    for (const SudokuLine* row : rows) {
      line = row->number;
      append_values(std::string_view(row->cells).substr(0, width), alphabet, side, grid.cells);
    }
    return {std::move(grid), rows[0]->number, {}};
  } catch (const InputError& error) {
    return malformed(line, error.what());
  }
}

std::vector<sudoku::Grid> parse_sudokus(std::string_view text, const SudokuHints& hints) {
  std::vector<sudoku::Grid> grids;
  SudokuReader reader(source_of(text), hints);
  while (std::optional<SudokuEntry> entry = reader.next()) {
    if (!entry->error.empty()) throw InputError(entry->error, entry->line);
    grids.push_back(std::move(entry->grid));
  }
  return grids;
}

}  // namespace tessera::formats
