#include "grading/test_file.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include <fmt/core.h>

#include "formats/tetromino/file.hpp"
#include "formats/tetromino/square_text.hpp"

namespace tessera::grading {
namespace {

struct FaultText {
  std::string_view name;
  std::string_view sentence;  ///< With {} for the piece's name.
};

/// In the order of Fault.
constexpr std::array<FaultText, 16> fault_texts = {{
    {"five-cells", "piece {} has five cells"},
    {"three-cells", "piece {} has three cells"},
    {"no-cells", "piece {} has no cells"},
    {"diagonal", "piece {} hangs together only by a corner"},
    {"two-halves", "piece {} is in two halves"},
    {"wrapped", "piece {} wraps from the end of one row to the start of the next"},
    {"stray-character", "piece {} has a character that is neither '#' nor '.'"},
    {"short-row", "a row of piece {} has three characters"},
    {"long-row", "a row of piece {} has five characters"},
    {"missing-row", "piece {} has three rows"},
    {"extra-row", "piece {} has five rows"},
    {"no-blank-line", "no blank line follows piece {}"},
    {"two-blank-lines", "two blank lines follow piece {}"},
    {"blank-line-first", "a blank line comes before the first piece"},
    {"blank-line-last", "a blank line follows the last piece"},
    {"no-final-newline", "the last line has no newline"},
}};
static_assert(fault_texts.size() == static_cast<std::size_t>(Fault::no_final_newline) + 1);

// Ways to decide that two cells of a block, numbered in reading order, touch. All but the first are
// mistakes that solvers make.
bool by_edge(int a, int b) {
  return std::abs(a / 4 - b / 4) + std::abs(a % 4 - b % 4) == 1;
}

bool by_edge_or_corner(int a, int b) {
  return std::max(std::abs(a / 4 - b / 4), std::abs(a % 4 - b % 4)) == 1;
}

bool by_index(int a, int b) {
  return std::abs(a - b) == 1 || std::abs(a - b) == 4;
}

using Touch = bool (*)(int, int);

unsigned neighbours(unsigned cells, Touch touch) {
  unsigned found = 0;
  for (; cells != 0; cells &= cells - 1) {
    for (int other = 0; other < 16; ++other) {
      if (touch(std::countr_zero(cells), other)) found |= 1U << other;
    }
  }
  return found;
}

bool is_joined(unsigned block, Touch touch) {
  unsigned reached = block & -block;
  for (int step = 1; step < std::popcount(block); ++step) {
    reached |= neighbours(reached, touch) & block;
  }
  return reached == block;
}

bool shows(Fault fault, unsigned block) {
  const int cells = std::popcount(block);
  if (fault == Fault::five_cells) return cells == 5 && is_joined(block, by_edge);
  if (fault == Fault::three_cells) return cells == 3 && is_joined(block, by_edge);
  if (cells != 4 || is_joined(block, by_edge)) return false;
  if (fault == Fault::wrapped) return is_joined(block, by_index);
  const bool by_corner = is_joined(block, by_edge_or_corner);
  if (fault == Fault::diagonal) return by_corner;
  return !by_corner && (neighbours(block, by_edge) & block) == block;
}

Tetromino block_with(Fault fault, Random& random) {
  if (fault == Fault::no_cells) return 0;
  while (true) {
    const auto block = static_cast<Tetromino>(random.next());
    if (shows(fault, block)) return block;
  }
}

}  // namespace

std::string_view name_of(Fault fault) {
  return fault_texts[static_cast<std::size_t>(fault)].name;
}

bool needs_next_piece(Fault fault) {
  return fault == Fault::no_blank_line || fault == Fault::two_blank_lines;
}

TestFile with_fault(std::vector<Tetromino> pieces, Fault fault, Random& random) {
  const int victim = random.below(static_cast<int>(pieces.size()) - needs_next_piece(fault));
  // In its corner a piece keeps clear of the last row and the last character, which the faults in
  // the text touch, so a solver that only counts cells does not refuse the file by luck.
  pieces[victim] = fault <= Fault::wrapped ? block_with(fault, random)
                                           : square::pushed_to_corner(pieces[victim]);
  return {std::move(pieces), fault, victim};
}

Fault random_fault(int pieces, Random& random) {
  const Fault last = pieces > 1 ? Fault::two_blank_lines : Fault::extra_row;
  return static_cast<Fault>(random.between(0, static_cast<int>(last)));
}

std::string text_of(const TestFile& file) {
  std::string text = formats::write_tetrominoes(file.blocks);
  if (!file.fault) return text;
  constexpr std::size_t row_bytes = 5;
  const std::size_t last_row = (4 * row_bytes + 1) * file.victim + 3 * row_bytes;
  const std::size_t after_block = last_row + row_bytes;
  switch (*file.fault) {
    case Fault::stray_character:
      return text.replace(last_row + 3, 1, "x");
    case Fault::short_row:
      return text.erase(last_row + 3, 1);
    case Fault::long_row:
      return text.insert(last_row + 4, ".");
    case Fault::missing_row:
      return text.erase(last_row, row_bytes);
    case Fault::extra_row:
      return text.insert(after_block, "....\n");
    case Fault::no_blank_line:
      return text.erase(after_block, 1);
    case Fault::two_blank_lines:
      return text.insert(after_block, "\n");
    case Fault::blank_line_first:
      return '\n' + text;
    case Fault::blank_line_last:
      return text + '\n';
    case Fault::no_final_newline:
      return text.substr(0, text.size() - 1);
    default:
      return text;
  }
}

std::string describe_fault(const TestFile& file) {
  return fmt::format(fmt::runtime(fault_texts[static_cast<std::size_t>(*file.fault)].sentence),
                     formats::piece_name(file.victim, static_cast<int>(file.blocks.size())));
}

}  // namespace tessera::grading
