#include "formats/sudoku/steps.hpp"

#include <cctype>

#include <fmt/core.h>

namespace tessera::formats {
namespace {

template <class Items, class Write>
std::string json_array(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ",") + write(item);
  return '[' + text + ']';
}

std::string candidate_json(const sudoku::Candidate& candidate) {
  return fmt::format(R"({{"row":{},"column":{},"digit":{}}})", candidate.row + 1,
                     candidate.column + 1, candidate.digit);
}

/// Names and sentences are our own, and have no character that JSON escapes.
std::string step_json(const sudoku::Step& step) {
  return fmt::format(
      R"({{"technique":"{}","rating":{:.1f},"placed":{},"removed":{},"sentence":"{}"}})",
      step.technique, step.rating, step.placed ? candidate_json(*step.placed) : "null",
      json_array(step.removed, candidate_json), step.sentence);
}

}  // namespace

std::string step_text(const sudoku::Step& step) {
  std::string text = fmt::format("{} ({:.1f}): {}", step.technique, step.rating, step.sentence);
  text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

std::string steps_json(std::span<const sudoku::Step> steps) {
  return json_array(steps, step_json);
}

}  // namespace tessera::formats
