#include "render/sudoku/symbols.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

namespace tessera::render {
namespace {

bool is_letter_or_digit(const Symbol& symbol) {
  return symbol.text.size() == 1 && std::isalnum(static_cast<unsigned char>(symbol.text[0])) != 0;
}

}  // namespace

Symbols symbols_of(std::string_view alphabet) {
  Symbols symbols;
  for (const char character : alphabet) symbols.push_back({std::string(1, character)});
  return symbols;
}

Symbols number_symbols() {
  Symbols symbols;
  for (int number = 1; number <= 16; ++number) {
    symbols.push_back({std::to_string(number)});
    if (number > 9) symbols.back().width *= 2;
  }
  return symbols;
}

Symbols measured(Symbols symbols, const Typesetter& typesetter) {
  for (Symbol& symbol : symbols) {
    symbol.width = typesetter.measure({symbol.text, {}, 1, Align::left, true}).width;
    // Letters and digits share a baseline. Other symbols are centred one by one.
    const TextExtent ink =
        typesetter.measure({is_letter_or_digit(symbol) ? "8" : symbol.text, {}, 1});
    symbol.middle = (ink.above - ink.below) / 2;
  }
  return symbols;
}

std::string name_of_symbols(std::span<const Symbol> symbols) {
  std::vector<std::string> texts;
  for (const Symbol& symbol : symbols) texts.push_back(symbol.text);
  if (texts.back() == std::to_string(texts.size()) && texts.size() > 9) {
    return fmt::format("the numbers 1 to {}", texts.size());
  }
  std::vector<std::string> runs;
  for (std::size_t start = 0, end = 1; start < texts.size(); start = end++) {
    while (end < texts.size() && texts[end][0] == texts[end - 1][0] + 1) ++end;
    const char* kind = texts[start][0] <= '9' ? "digit" : "letter";
    runs.push_back(end - start == 1
                       ? fmt::format("the {} {}", kind, texts[start])
                       : fmt::format("the {}s {} to {}", kind, texts[start], texts[end - 1]));
  }
  if (runs.size() > 2 || !std::all_of(symbols.begin(), symbols.end(), is_letter_or_digit)) {
    return fmt::format("the symbols {}", fmt::join(texts, ", "));
  }
  return fmt::format("{}", fmt::join(runs, " and "));
}

}  // namespace tessera::render
