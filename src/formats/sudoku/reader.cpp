#include "formats/sudoku/reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "formats/sudoku/symbols.hpp"
#include "formats/sudoku/variants/fpuzzles.hpp"
#include "formats/sudoku/variants/link.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

using Kind = SudokuLine::Kind;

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

/// Whether numbers above a grid, such as "3 2", give the sides of a box that is not its own.
bool names_another_box(const std::vector<int>& numbers, sudoku::Box box) {
  if (numbers.size() < 2) return false;
  const sudoku::Box named{numbers.end()[-2], numbers.back()};
  return named.size() == box.size() && std::min(named.rows, named.columns) > 1 && named != box;
}

/// Other programs disagree on what number such a pill spells.
bool has_backward_pill(const sudoku::variants::Puzzle& puzzle) {
  return std::any_of(puzzle.rules.begin(), puzzle.rules.end(), [](const auto& rule) {
    return rule.kind == sudoku::variants::RuleKind::arrow &&
           !std::is_sorted(rule.others.begin(), rule.others.end());
  });
}

}  // namespace

SudokuReader::SudokuReader(ByteSource source, SudokuHints hints)
    : hints_(std::move(hints)), window_(std::move(source), given_size()) {}

std::optional<SudokuEntry> SudokuReader::next() {
  const bool plain = hints_.alphabet.empty() && (!hints_.box || given_size() == 9);
  if (const auto text = plain ? window_.next_unscanned() : std::nullopt) {
    if (std::optional<sudoku::Grid> grid = plain_nine(*text)) {
      at_start_ = after_small_puzzle_ = false;
      after_one_line_puzzle_ = true;
      return SudokuEntry{std::move(*grid), window_.last_line_read(), {}};
    }
    window_.queue(*text);
  }
  while (const SudokuLine* line = window_.peek(0)) {
    if (std::optional<SudokuEntry> entry = take_or_skip(*line)) {
      at_start_ = false;
      return entry;
    }
  }
  return std::nullopt;
}

std::optional<SudokuEntry> SudokuReader::next_in_hand() {
  const SudokuRows lines = window_.lines_in_hand();
  if (are_plainly_small_puzzles(lines, given_size())) {
    after_small_puzzle_ = true;
  } else if (!are_plainly_one_grid(lines)) {
    return std::nullopt;
  }
  window_.set_paused(true);
  std::optional<SudokuEntry> entry = next();
  window_.set_paused(false);
  return entry;
}

/// Whether the line with this index names the columns of a table.
bool SudokuReader::heads_a_table(std::size_t index) {
  const SudokuLine* line = window_.peek(index);
  if (line == nullptr) return false;
  if (line->puzzle_column) return true;
  const SudokuLine* below =
      at_start_ && line->kind == Kind::header ? window_.peek(index + 1) : nullptr;
  return below != nullptr && below->delimited;
}

/// Whether the words on the first line ahead introduce puzzles, or stand in place of one.
bool SudokuReader::is_title() {
  if (heads_a_table(0)) return true;
  std::size_t index = 1;
  for (; const SudokuLine* line = window_.peek(index); ++index) {
    const bool gap = line->kind == Kind::blank || line->is_empty_row();
    if (line->kind != Kind::text && line->kind != Kind::rule && !(at_start_ && gap)) break;
  }
  if (heads_a_table(index)) return true;
  if (window_.peek(index) && window_.peek(index)->kind == Kind::section) return true;
  if (window_.peek(index) && window_.peek(index)->kind == Kind::variant) {
    return window_.peek(0)->fault != other_link_fault;
  }
  const SudokuBlock block = window_.block_at(index);
  return block.rows.size() > 1 && !holds_small_puzzles(block);
}

/// Whether the first line ahead is a few numbers, such as a size, with a whole grid below it.
bool SudokuReader::is_heading(const SudokuLine& first) {
  if (first.numbers.empty()) return false;
  SudokuBlock block = window_.block_at(window_.skip_gap(1));
  const std::size_t size = size_of(block.rows);
  if (size < 4 || 2 * first.cells.size() > size) return false;
  window_.join_bands(block, size);
  return block.rows.size() >= size && !holds_small_puzzles(block);
}

/// Whether lines of sixteen cells are 4x4 puzzles, or the rows of a 16x16.
bool SudokuReader::holds_small_puzzles(const SudokuBlock& block) {
  if (size_of(block.rows) != 16 || block.ruled) return false;
  if (hints_.box) return given_size() == 4;
  SudokuBlock joined = block;
  window_.join_bands(joined, 16);
  const SudokuRows& rows = joined.rows;
  const std::ptrdiff_t seen = std::min<std::ptrdiff_t>(16, std::ssize(rows));
  const auto large = std::count_if(rows.begin(), rows.begin() + seen,
                                   [](auto row) { return has_value_above_four(row->cells); });
  // In a list of any other length, a few large values are mistyped 4x4 puzzles.
  return rows.size() == 16 ? large == 0 : 2 * large <= seen;
}

bool SudokuReader::starts_block(const SudokuLine& first) {
  if (first.kind != Kind::rule || first.cells.empty()) return first.kind == Kind::row;
  const SudokuBlock block = window_.block_at(0);
  return !block.rows.empty() && block.rows[0] == &first;
}

/// Takes the first line ahead and any that belong with it. Nullopt if they stand for no puzzle.
std::optional<SudokuEntry> SudokuReader::take_or_skip(const SudokuLine& first) {
  if (first.kind == Kind::variant) return take_variant();
  if (is_heading(first)) {
    heading_ = first.numbers;
    window_.drop(1);
    return std::nullopt;
  }
  if (starts_block(first)) return take_block();
  const bool is_aside =
      !at_start_ && (first.is_remark || (first.is_caption && !after_one_line_puzzle_));
  if (first.kind == Kind::puzzle || (!first.fault.empty() && !is_aside && !is_title())) {
    SudokuEntry entry = take_line();
    if (is_aside && !entry.error.empty()) return std::nullopt;
    return entry;
  }
  after_small_puzzle_ = false;
  window_.drop(1);
  return std::nullopt;
}

std::optional<SudokuEntry> SudokuReader::take_block() {
  if (after_small_puzzle_) return take_line();
  SudokuBlock block = window_.block_at(0);
  if (block.unclear) {
    const std::size_t line = block.rows[0]->number;
    window_.drop(block.end);
    return malformed(line,
                     "a line of dashes may be a rule or a row of blanks here; write blanks as '.'");
  }
  if (holds_small_puzzles(block)) {
    after_small_puzzle_ = true;
    return take_line();
  }
  const std::size_t size = hints_.box ? given_size() : size_of(block.rows);
  if (block.rows.size() != size && std::all_of(block.rows.begin(), block.rows.end(),
                                               [](auto row) { return row->is_empty_row(); })) {
    window_.drop(block.end);
    return std::nullopt;
  }
  window_.join_bands(block, size);
  const bool among_lines =
      after_one_line_puzzle_ ||
      (window_.peek(block.end) && window_.peek(block.end)->kind == Kind::puzzle);
  const bool too_few = block.rows.size() < 4 || 2 * block.rows.size() <= size;
  if (too_few && !block.ruled && (among_lines || block.rows.size() == 1)) return take_line();
  after_one_line_puzzle_ = false;
  return take_grid(std::move(block), size);
}

SudokuEntry SudokuReader::take_grid(SudokuBlock block, std::size_t size) {
  SudokuRows& rows = block.rows;
  std::size_t last_line = window_.peek(block.end - 1)->number;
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
  if (entry.error.empty() && !hints_.box && names_another_box(heading_, entry.grid.box)) {
    entry = malformed(entry.line,
                      "the numbers above the grid may give its box either way round; give --box");
  }
  heading_.clear();
  window_.drop_through(last_line);
  return entry;
}

SudokuEntry SudokuReader::take_line() {
  SudokuLine& line = *window_.peek(0);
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
  window_.drop(1);
  return entry;
}

SudokuEntry SudokuReader::take_variant() {
  const SudokuLine line = std::move(*window_.peek(0));
  window_.drop(1);
  after_one_line_puzzle_ = true;
  after_small_puzzle_ = false;
  try {
    SudokuEntry entry{{}, line.number, {}, parse_fpuzzles(line.cells)};
    const int size = entry.variant->size;
    if (hints_.box && given_size() != size) {
      throw InputError(fmt::format("the puzzle's size is {}, not {}", size, given_size()));
    }
    entry.warning = drawings_warning(*entry.variant).value_or("");
    const auto warn = [&](const char* warning) {
      entry.warning.append(entry.warning.empty() ? "" : "; ").append(warning);
    };
    if (has_backward_pill(*entry.variant)) {
      warn("an arrow's pill is read in the order of its \"cells\", which is not reading order");
    }
    if (!hints_.alphabet.empty() || (hints_.box && hints_.box != sudoku::usual_box(size))) {
      warn("--alphabet and --box have no effect on f-puzzles JSON or a link");
    }
    return entry;
  } catch (const InputError& error) {
    return malformed(line.number + std::max<std::size_t>(error.line(), 1) - 1, error.what());
  }
}

SudokuEntry SudokuReader::entry_from(const SudokuRows& rows, std::size_t size,
                                     std::size_t width) const {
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
    std::optional<sudoku::Grid> grid =
        entry->variant ? to_grid(*entry->variant) : std::move(entry->grid);
    if (!grid) throw InputError("the puzzle is a variant, not a classic sudoku", entry->line);
    grids.push_back(std::move(*grid));
  }
  return grids;
}

}  // namespace tessera::formats
