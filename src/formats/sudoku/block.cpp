#include "formats/sudoku/block.hpp"

#include <algorithm>
#include <string>

#include "formats/sudoku/symbols.hpp"
#include "formats/sudoku/words.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {
namespace {

using Kind = SudokuLine::Kind;

/// The text of each stack of boxes in a row. Without a frame, the last is filled up with spaces.
std::vector<std::string> stacks_of(std::string_view text, bool framed) {
  std::vector<std::string> stacks(1);
  for (const char c : text) {
    if (c == '|') {
      stacks.emplace_back();
    } else {
      stacks.back() += c;
    }
  }
  if (framed) return {stacks.begin() + 1, stacks.end() - 1};
  stacks.back().resize(std::max(stacks.back().size(), stacks.end()[-2].size()), ' ');
  return stacks;
}

/// Appends `count` evenly spaced cells of a grid of this size, if that is what the stack holds.
bool add_spaced_cells(std::string_view stack, std::size_t count, std::size_t size,
                      std::string& cells) {
  const std::size_t pitch = stack.size() / count;
  const std::size_t margin = stack.size() % count;
  const std::size_t widest = size > 9 ? 4 : margin == 0 ? 3 : 2;
  if (pitch == 0 || pitch > widest || margin > 2) return false;
  const std::string_view inner = stack.substr(margin / 2, count * pitch);
  if (trim(inner) != trim(stack)) return false;
  for (std::size_t index = 0; index < count; ++index) {
    const std::string_view cell = trim(inner.substr(index * pitch, pitch));
    if (cell.size() == 2 && size > 9 && is_digit(cell[0]) && is_digit(cell[1])) {
      cells += number_cell(std::stoi(std::string(cell)));
    } else if (cell.size() > 1) {
      return false;
    } else {
      cells += cell.empty() ? '.' : cell[0];
    }
  }
  return true;
}

bool read_spaced_rows(const SudokuRows& rows, bool framed, std::size_t stacks, std::size_t size) {
  std::vector<std::string> read(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<std::string> texts = stacks_of(rows[row]->barred_text, framed);
    // An indent that no frame shows would shift the cells.
    if (texts[0].size() > texts[1].size()) return false;
    for (const std::string& stack : texts) {
      if (!add_spaced_cells(stack, size / stacks, size, read[row])) return false;
    }
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row]->cells = read[row];
    rows[row]->stacks = stacks;
    rows[row]->fault.clear();
  }
  return true;
}

/// The line with all but its bars blanked out.
std::string bars_of(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c != '|'; }, ' ');
  return std::string(trim_end(text));
}

}  // namespace

std::size_t commonest_width(const SudokuRows& rows) {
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

std::size_t size_of(const SudokuRows& rows) {
  const std::size_t width = commonest_width(rows);
  const bool spare =
      std::all_of(rows.begin(), rows.end(), [](auto row) { return row->empty_tail > 0; });
  if (!spare || width < 5) return width;
  const bool fits_only_without = rows.size() % (width - 1) == 0 && rows.size() % width != 0;
  return fits_only_without || !sudoku::usual_box(static_cast<int>(width)) ? width - 1 : width;
}

std::optional<sudoku::Box> box_of(const SudokuRows& rows, int size) {
  const int stacks = static_cast<int>(rows[0]->stacks);
  const bool drawn = rows.size() > 1 && stacks > 1 && stacks < size && size % stacks == 0 &&
                     std::all_of(rows.begin(), rows.end(),
                                 [&](auto row) { return row->stacks == rows[0]->stacks; });
  return drawn && size <= 25 ? sudoku::Box{stacks, size / stacks} : sudoku::usual_box(size);
}

bool is_heading_after(const SudokuRows& rows, const SudokuLine& line) {
  if (line.numbers.empty() || rows.size() < 4) return false;
  const std::size_t size = size_of(rows);
  return 2 * line.cells.size() <= size && rows.size() % size == 0;
}

bool drop_starred_rules(SudokuRows& rows) {
  const auto all_stars = [](const SudokuLine* row) {
    return row->cells.find_first_not_of('*') == std::string::npos;
  };
  const bool star_is_blank = std::any_of(rows.begin(), rows.end(), [&](const SudokuLine* row) {
    return row->cells.find('*') != std::string::npos && !all_stars(row);
  });
  if (star_is_blank || std::all_of(rows.begin(), rows.end(), all_stars)) return false;
  return std::erase_if(rows, all_stars) > 0;
}

void read_spaces_as_blanks(const SudokuRows& rows) {
  if (rows.empty() || rows[0]->barred_text.empty()) return;
  const std::size_t width = rows[0]->cells.size();
  const auto is_as_wide = [&](auto row) { return row->cells.size() == width; };
  if (width >= 4 && rows.size() % width == 0 && std::all_of(rows.begin(), rows.end(), is_as_wide))
    return;
  const std::string bars = bars_of(rows[0]->barred_text);
  const auto lines_up = [&](auto row) { return bars_of(row->barred_text) == bars; };
  if (!std::all_of(rows.begin(), rows.end(), lines_up)) return;

  const bool framed = std::all_of(rows.begin(), rows.end(), [](auto row) {
    return trim(row->barred_text).starts_with('|') && row->barred_text.ends_with('|');
  });
  const std::size_t stacks = std::count(bars.begin(), bars.end(), '|') + (framed ? -1 : 1);
  for (std::size_t size = stacks; stacks > 1 && size <= sudoku_symbols.size(); size += stacks) {
    if (size >= 4 && rows.size() % size == 0 && read_spaced_rows(rows, framed, stacks, size))
      return;
  }
}

std::size_t gap_after_grid(const SudokuRows& rows, std::size_t size) {
  std::size_t end = size;
  while (end < rows.size() && rows[end]->is_empty_row()) ++end;
  if (end == rows.size()) return end - size;
  const std::size_t next_gap = 2 * size + 1;
  const bool repeats =
      rows.size() == next_gap || (rows.size() > next_gap && rows[next_gap]->is_empty_row());
  return end > size && repeats ? 1 : 0;
}

bool are_plainly_small_puzzles(const SudokuRows& lines, int given_size) {
  if (lines.empty() || lines[0]->kind != Kind::row || lines[0]->cells.size() != 16) return false;
  if (given_size != 0) return given_size == 4;
  const auto is_large = [](auto line) { return has_value_above_four(line->cells); };
  const auto repeats = [](auto line) { return repeats_a_value(line->cells); };
  return std::none_of(lines.begin(), lines.end(), is_large) &&
         std::any_of(lines.begin(), lines.end(), repeats);
}

bool are_plainly_one_grid(const SudokuRows& lines) {
  const auto is_row = [](auto line) { return line->kind == Kind::row; };
  const std::size_t size = std::count_if(lines.begin(), lines.end(), is_row);
  const auto is_plain = [&](auto line) {
    if (!is_row(line)) return line->kind != Kind::rule || line->cells.size() != size;
    return line->cells.size() == size && !line->is_empty_row() && !contains(line->cells, "*");
  };
  const auto has_no_spare = [&](auto line) { return is_row(line) && line->empty_tail == 0; };
  return size >= 4 && std::all_of(lines.begin(), lines.end(), is_plain) &&
         std::any_of(lines.begin(), lines.end(), has_no_spare);
}

}  // namespace tessera::formats
