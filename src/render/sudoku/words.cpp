#include "render/sudoku/words.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "render/sudoku/marks.hpp"
#include "tessera/sudoku_variant_svg.hpp"

namespace tessera::sudoku::variants {
namespace {

/// Marks that the words of their rule do not describe, as setters give them only a colour.
constexpr std::pair<RuleKind, const char*> mark_keys[] = {
    {RuleKind::row_indexer, "Row indexers have a grey ↕."},
    {RuleKind::column_indexer, "Column indexers have a grey ↔."},
    {RuleKind::slow_thermometer, "Slow thermometers are hollow."},
    {RuleKind::palindrome, "Palindrome lines are plain grey."},
    {RuleKind::renban, "Renban lines are hollow, with no bulb."},
    {RuleKind::whispers, "Whispers lines zigzag."},
    {RuleKind::region_sum_line, "Region sum lines are broad dashes."},
    {RuleKind::entropic_line, "Entropic lines are dotted."},
    {RuleKind::zipper_line, "Zipper lines have teeth, and a spot in the middle."},
    {RuleKind::x_sum, "X-sum clues are in circles."},
    {RuleKind::skyscraper, "Skyscraper clues are in squares."},
};

}  // namespace

std::string marks_in_words(const Puzzle& puzzle) {
  validate(puzzle);
  std::set<RuleKind> kinds;
  for (const Rule& rule : puzzle.rules) kinds.insert(rule.kind);
  const auto has = [&](auto... kind) { return (kinds.contains(kind) && ...); };

  std::vector<const char*> key;
  for (const auto& [kind, sentence] : mark_keys) {
    if (has(kind)) key.push_back(sentence);
  }
  if (has(RuleKind::clone, RuleKind::extra_region)) {
    key.push_back("Copies have an outline, and shaded regions have none.");
  }
  if (has(RuleKind::between_line, RuleKind::odd)) {
    key.push_back("An outlined circle at the end of a line need not be odd.");
  }
  if (std::any_of(puzzle.rules.begin(), puzzle.rules.end(), render::is_backward_pill)) {
    key.push_back("A pill is read from the end marked #.");
  }
  const render::Tags tags = render::tags_of(puzzle);
  if (!tags.twins.empty()) key.push_back("Cells with the same capital letter hold the same digit.");
  if (!tags.parts.empty()) {
    key.push_back("Cells or shapes with the same small letter belong together.");
  }
  return fmt::format("{}", fmt::join(key, " "));
}

}  // namespace tessera::sudoku::variants

namespace tessera::render {

std::string printed_rules(const sudoku::variants::Puzzle& puzzle, const Symbols& symbols) {
  std::vector<std::string> sentences = rules_in_words(puzzle);
  const Symbols numbers = number_symbols();
  const std::string usual = name_of_symbols(std::span(numbers).first(puzzle.size));
  if (const std::size_t at = sentences.front().find(usual); at != std::string::npos) {
    sentences.front().replace(at, usual.size(),
                              name_of_symbols(std::span(symbols).first(puzzle.size)));
  }
  if (std::string key = marks_in_words(puzzle); !key.empty()) sentences.push_back(std::move(key));
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace tessera::render
