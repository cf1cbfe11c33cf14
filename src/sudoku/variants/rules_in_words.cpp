#include <algorithm>

#include <fmt/format.h>

#include "sudoku/rules/rule.hpp"
#include "sudoku/variants/model.hpp"

namespace tessera::sudoku::variants {
namespace {

enum class Regions { boxes, jigsaw, none };

Regions regions_in(const Puzzle& puzzle) {
  if (const std::optional<Box> box = box_of(puzzle)) {
    return box->rows > 1 && box->columns > 1 ? Regions::boxes : Regions::none;
  }
  const bool any = *std::max_element(puzzle.regions.begin(), puzzle.regions.end()) != no_region;
  return any ? Regions::jigsaw : Regions::none;
}

/// Adds each different text that `tell` gives for the rules, in the order of their kinds.
template <typename Tell>
void add_told(const Puzzle& puzzle, std::vector<std::string>& texts, Tell tell) {
  for (int kind = 0; kind <= static_cast<int>(RuleKind::skyscraper); ++kind) {
    for (const Rule& rule : puzzle.rules) {
      if (static_cast<int>(rule.kind) != kind) continue;
      std::string text = tell(rule);
      if (std::find(texts.begin(), texts.end(), text) == texts.end()) {
        texts.push_back(std::move(text));
      }
    }
  }
}

}  // namespace

std::vector<std::string> rules_in_words(const Puzzle& puzzle) {
  validate(puzzle);
  const Regions regions = regions_in(puzzle);
  const char* houses = regions == Regions::boxes    ? "row, column and box"
                       : regions == Regions::jigsaw ? "row, column and outlined region"
                                                    : "row and column";
  const std::string digits = puzzle.size <= 9 ? fmt::format("the digits 1 to {}", puzzle.size)
                                              : fmt::format("the numbers 1 to {}", puzzle.size);
  std::vector<std::string> sentences{fmt::format("Every {} holds {} once each.", houses, digits)};
  add_told(puzzle, sentences,
           [&](const Rule& rule) { return type_of(rule.kind).words(puzzle, rule); });
  return sentences;
}

std::string kind_name(const Puzzle& puzzle) {
  validate(puzzle);
  const Regions regions = regions_in(puzzle);
  const bool windows = has_windows(puzzle);
  const bool dots = has_dots(puzzle);
  std::vector<std::string> names;
  if (regions == Regions::jigsaw) names.emplace_back("Jigsaw");
  add_told(puzzle, names, [&](const Rule& rule) {
    if (rule.kind == RuleKind::extra_region && windows) return std::string("Windoku");
    if (rule.kind == RuleKind::nonconsecutive && dots) return std::string("Kropki");
    return std::string(type_of(rule.kind).heading);
  });
  if (names.empty()) return regions == Regions::boxes ? "Classic" : "Latin square";
  return fmt::format("{}", fmt::join(names, " + "));
}

}  // namespace tessera::sudoku::variants
