#include <fmt/core.h>

#include "design/sweep/sweep.hpp"
#include "formats/pack/named_boards.hpp"
#include "formats/pack/words.hpp"
#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace {

constexpr std::size_t max_board_sizes = 4096;

/// `text` with a number in place of each range such as 1..12, in every combination.
std::vector<std::string> sizes_in(std::string_view text) {
  constexpr std::string_view numerals = "0123456789";
  const std::string_view whole = text;
  std::vector<std::string> sizes = {""};
  for (std::size_t dots = 0; (dots = text.find("..")) != std::string_view::npos;) {
    const std::size_t begin = text.substr(0, dots).find_last_not_of(numerals) + 1;
    const std::size_t end = std::min(text.find_first_not_of(numerals, dots + 2), text.size());
    const int low = formats::whole_number(text.substr(begin, dots - begin)).value_or(0);
    const int high = formats::whole_number(text.substr(dots + 2, end - dots - 2)).value_or(0);
    if (low < 1 || high < low) {
      throw InputError(formats::in_quotes(whole) +
                       " needs ranges that rise from 1 or more, as in 2x1..12");
    }
    if (static_cast<std::size_t>(high - low) >= max_board_sizes / sizes.size()) {
      throw InputError(fmt::format("{} is more than the limit of {} sizes",
                                   formats::in_quotes(whole), max_board_sizes));
    }
    std::vector<std::string> longer;
    for (const std::string& size : sizes) {
      for (int step = 0; step <= high - low; ++step) {
        longer.push_back(fmt::format("{}{}{}", size, text.substr(0, begin), low + step));
      }
    }
    sizes = std::move(longer);
    text.remove_prefix(end);
  }
  for (std::string& size : sizes) size += text;
  return sizes;
}

}  // namespace

// Sizes are written as in a puzzle file, and read by its reader.
Sweep sweep(const Puzzle& puzzle, const SweepOptions& options, const Control& control) {
  design::BoardSizes sizes;
  if (!options.boards.empty()) sizes.names = sizes_in(formats::trim(options.boards));
  sizes.cells_of = [&](const std::string& name) {
    return formats::named_board(name, puzzle.grid, 0);
  };
  return design::sweep_over(puzzle, options, sizes, control);
}

}  // namespace tessera
