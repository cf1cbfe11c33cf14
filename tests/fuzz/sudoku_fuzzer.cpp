#include <algorithm>
#include <tuple>

#include "formats/sudoku/reader.hpp"
#include "formats/sudoku/symbols.hpp"
#include "formats/sudoku/writer.hpp"
#include "fuzz.hpp"

namespace tessera::fuzz {
namespace {

using formats::SudokuHints;
using Entries = std::vector<std::tuple<sudoku::Grid, std::size_t, std::string>>;

/// Reads as from a pipe that gives at most `chunk` bytes at a time.
std::optional<Entries> read_entries(std::string_view bytes, const SudokuHints& hints,
                                    std::size_t chunk) {
  const formats::ByteSource whole = formats::source_of(bytes);
  const auto source = [&](std::span<char> buffer) {
    return whole(buffer.first(std::min(chunk, buffer.size())));
  };
  return attempt([&] {
    Entries entries;
    formats::SudokuReader reader(source, hints);
    while (auto entry = reader.next()) {
      if (!entry->variant) entries.emplace_back(entry->grid, entry->line, entry->error);
    }
    return entries;
  });
}

void require_round_trip(const sudoku::Grid& grid) {
  sudoku::validate(grid);
  const SudokuHints hints{grid.box, formats::parse_alphabet("standard")};
  for (const std::string& text : {formats::sudoku_line(grid), formats::framed_sudoku(grid)}) {
    require(formats::parse_sudokus(text, hints) == std::vector{grid}, "a grid reads back");
  }
}

/// A first line "#RC ALPHABET" stands for the flags that give the box and the alphabet.
SudokuHints hints_in(std::string_view bytes) {
  const std::string_view line = bytes.substr(0, bytes.find('\n'));
  SudokuHints hints;
  if (line.size() < 4 || line[0] != '#' || line[3] != ' ') return hints;
  hints.box = attempt([&] {
    const sudoku::Box box{line[1] - '0', line[2] - '0'};
    sudoku::validate(box);
    return box;
  });
  hints.alphabet = attempt([&] { return formats::parse_alphabet(line.substr(4)); }).value_or("");
  return hints;
}

}  // namespace

void try_input(std::string_view bytes) {
  const SudokuHints hints = hints_in(bytes);
  const std::optional<Entries> entries = read_entries(bytes, hints, bytes.size() + 1);
  if (!entries) return;
  require(entries == read_entries(bytes, hints, 61), "it does not matter where a stream is cut");
  for (const auto& [grid, line, error] : *entries) {
    if (error.empty()) {
      require_round_trip(grid);
    } else {
      require_readable(error);
    }
  }
}

}  // namespace tessera::fuzz
