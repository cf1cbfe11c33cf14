#include "sudoku/techniques/wording.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include <fmt/core.h>

namespace tessera::sudoku::techniques {
namespace {

/// "r1c2 and r1c3 cannot be 4 or 5, and r1c9 cannot be 4".
std::string removal(const Houses& houses, const std::vector<Mark>& removed) {
  std::map<int, Mask> digits_by_cell;
  for (const Mark mark : removed) digits_by_cell[mark.cell] |= only(mark.digit);
  std::map<Mask, std::vector<int>> cells_by_digits;
  for (const auto& [cell, digits] : digits_by_cell) cells_by_digits[digits].push_back(cell);

  std::string text;
  std::size_t left = cells_by_digits.size();
  for (const auto& [digits, cells] : cells_by_digits) {
    text += fmt::format("{} cannot be {}", cell_names(houses, cells), digit_names(digits, "or"));
    if (--left > 0) text += left == 1 ? ", and " : ", ";
  }
  return text;
}

}  // namespace

std::string listed(const std::vector<std::string>& items, std::string_view last_word) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += index + 1 < items.size() ? ", " : fmt::format(" {} ", last_word);
    text += items[index];
  }
  return text;
}

std::string digit_name(int digit) {
  return {static_cast<char>(digit < 9 ? '1' + digit : 'A' + digit - 9)};
}

std::string digit_names(Mask digits, std::string_view last_word) {
  std::vector<std::string> names;
  for (const int digit : Members(digits)) names.push_back(digit_name(digit));
  return listed(names, last_word);
}

std::string cell_name(const Houses& houses, int cell) {
  return fmt::format("r{}c{}", cell / houses.size() + 1, cell % houses.size() + 1);
}

std::string cell_names(const Houses& houses, const std::vector<int>& cells,
                       std::string_view last_word) {
  std::vector<std::string> names(cells.size());
  std::transform(cells.begin(), cells.end(), names.begin(),
                 [&](int cell) { return cell_name(houses, cell); });
  return listed(names, last_word);
}

std::string house_name(const Houses& houses, int house) {
  if (houses.is_varied()) return houses.name(house);
  return house_names(houses.kind(house), only(house % houses.size()));
}

std::string house_names(Kind kind, Mask numbers) {
  constexpr std::array singular = {"box", "row", "column"};
  constexpr std::array plural = {"boxes", "rows", "columns"};
  std::vector<std::string> names;
  for (const int number : Members(numbers)) names.push_back(std::to_string(number + 1));
  return fmt::format("{} {}", (several(numbers) ? plural : singular)[kind], listed(names));
}

std::string sentence(const Houses& houses, const Move& move, const Grounds& grounds) {
  const std::string outcome =
      move.placed ? cell_name(houses, move.placed->cell) + " is " + digit_name(move.placed->digit)
                  : removal(houses, move.removed);
  std::string text = fmt::format("{}, so {}.", grounds.clause, outcome);
  text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

}  // namespace tessera::sudoku::techniques
