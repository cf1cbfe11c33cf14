#include "grading/check.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/tetromino/square_text.hpp"
#include "formats/text/lines.hpp"
#include "geometry/shape.hpp"
#include "grading/course.hpp"
#include "grading/submission.hpp"
#include "square/shapes.hpp"
#include "tessera/error.hpp"

namespace tessera::grading {
namespace {

/// The smallest square around the pieces as they lie.
struct Crop {
  Cell corner;
  Square square;
};

Crop crop(const Submission& layout) {
  std::vector<Cell> covered;
  for (const Placement& placement : layout.placements) {
    covered.insert(covered.end(), placement.cells.begin(), placement.cells.end());
  }
  const Cell box = geometry::extent(covered);
  const Cell first = geometry::corner(covered);
  const int side = std::max(box.row, box.column);
  const int bound = square::area_bound(static_cast<int>(layout.placements.size()));
  Crop cropped{
      {std::min(first.row, layout.side - side), std::min(first.column, layout.side - side)},
      {side, bound, side == bound, side == bound, layout.placements}};
  for (Placement& placement : cropped.square.placements) {
    for (Cell& cell : placement.cells) cell = geometry::minus(cell, cropped.corner);
  }
  return cropped;
}

/// The flaw is all that lies outside `smaller`, if that is laid on the answer at `corner`.
AnswerCheck too_large(int side, const Square& smaller, Cell corner) {
  AnswerCheck check{.verdict = AnswerCheck::Verdict::not_smallest,
                    .sentence = fmt::format("the square is {0}x{0}, but the pieces fit in {1}x{1}",
                                            side, smaller.side),
                    .better = smaller};
  if (side > max_shown_side) return check;
  const auto is_inside = [&](int at, int from) { return at >= from && at < from + smaller.side; };
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (is_inside(row, corner.row) && is_inside(column, corner.column)) continue;
      check.flawed.push_back({row, column});
    }
  }
  return check;
}

AnswerCheck judge_side(int side, const Square& best, Cell corner, int lower_bound) {
  if (best.side < side) return too_large(side, best, corner);
  if (lower_bound >= side)
    return {AnswerCheck::Verdict::right, fmt::format("a smallest square, {0}x{0}", side)};
  return {AnswerCheck::Verdict::undecided,
          fmt::format("the pieces are rightly placed in {0}x{0}, but no smaller square was found, "
                      "and none from {1}x{1} up was ruled out",
                      side, lower_bound)};
}

AnswerCheck judge_order(const Submission& layout, const Square& canonical) {
  if (!canonical.complete) {
    return {AnswerCheck::Verdict::undecided,
            "the square is a smallest one, but the canonical layout is not known"};
  }
  for (const auto& [piece, cells] : layout.placements) {
    const Cell& given = cells.front();
    const Cell& wanted = canonical.placements[piece].cells.front();
    if (given == wanted) continue;
    return {.verdict = AnswerCheck::Verdict::not_canonical,
            .sentence = fmt::format(
                "piece {} starts at row {}, column {}; in the canonical layout it starts at "
                "row {}, column {}",
                formats::piece_name(piece, static_cast<int>(layout.placements.size())),
                given.row + 1, given.column + 1, wanted.row + 1, wanted.column + 1),
            .line = layout.first_line + given.row,
            .flawed = cells,
            .better = canonical};
  }
  return {AnswerCheck::Verdict::right,
          fmt::format("the canonical smallest square, {0}x{0}", layout.side)};
}

/// The course by which `text` is judged, if it is that course's error word.
const Course* course_refusing_with(std::string_view text, const Course* named) {
  const std::size_t start = std::min(text.size(), text.find_first_not_of(" \t\n"));
  const std::string_view word = text.substr(start, text.find_last_not_of(" \t\n") + 1 - start);
  if (named != nullptr) return word == named->subject.error_word ? named : nullptr;
  for (const Course* course : {&course_01_edu, &course_42}) {
    if (word == course->subject.error_word) return course;
  }
  return nullptr;
}

AnswerCheck check_refusal(std::string_view file, const Course& course, const Control& control) {
  std::vector<Tetromino> pieces;
  try {
    pieces = formats::read_tetrominoes(file, course.subject.rules);
  } catch (const InputError& fault) {
    return {AnswerCheck::Verdict::right,
            fmt::format("the file is bad under subject {}: {}", course.name, located(fault))};
  }
  AnswerCheck check{AnswerCheck::Verdict::rejects_good_file,
                    fmt::format("the answer is {}, but the file is good under subject {}",
                                course.subject.error_word, course.name)};
  if (pieces.size() <= max_quick_pieces) check.better = smallest_square(pieces, control);
  return check;
}

std::vector<Tetromino> good_pieces(std::string_view file, const Course* course) {
  try {
    return course != nullptr ? formats::read_tetrominoes(file, course->subject.rules)
                             : read_tetrominoes(file);
  } catch (const InputError& fault) {
    throw InputError(fmt::format("{}; the right answer to this file is {}", fault.what(),
                                 course != nullptr ? course->subject.error_word : "ERROR"),
                     fault.line());
  }
}

}  // namespace

AnswerCheck check_square(std::span<const Tetromino> pieces, std::string_view answer, bool canonical,
                         const std::function<Square()>& find_best) {
  Submission layout;
  try {
    layout = read_submission(answer, pieces);
  } catch (const Flaw& flaw) {
    return {AnswerCheck::Verdict::invalid, flaw.what(), flaw.line(), {}, flaw.cells, flaw.piece};
  }
  const Crop cropped = crop(layout);
  const int area_bound = cropped.square.lower_bound;
  AnswerCheck at_sight = judge_side(layout.side, cropped.square, cropped.corner, area_bound);
  if (at_sight.verdict == AnswerCheck::Verdict::not_smallest) return at_sight;
  if (at_sight.verdict == AnswerCheck::Verdict::right && !canonical) return at_sight;
  const Square best = find_best();
  AnswerCheck on_side = judge_side(layout.side, best, {}, std::max(area_bound, best.lower_bound));
  return canonical && on_side.verdict == AnswerCheck::Verdict::right ? judge_order(layout, best)
                                                                     : on_side;
}

}  // namespace tessera::grading

tessera::AnswerCheck tessera::check_answer(std::string_view file, std::string_view answer,
                                           const CheckRules& rules, const Control& control) {
  using namespace grading;
  const Course* named = rules.subject.empty() ? nullptr : &course_named(rules.subject);
  const std::string text = formats::decode_text(answer);
  if (const Course* course = course_refusing_with(text, named)) {
    return check_refusal(file, *course, control);
  }
  const std::vector<Tetromino> pieces = good_pieces(file, named);
  const bool canonical = rules.canonical || (named != nullptr && !named->lenient);
  if (canonical && std::ssize(pieces) > square::max_canonical_pieces) {
    throw InputError(fmt::format("the canonical layout takes at most {} pieces, not {}",
                                 square::max_canonical_pieces, pieces.size()));
  }
  AnswerCheck check = check_square(pieces, answer, canonical, [&] {
    return canonical ? smallest_square(pieces, control) : any_smallest_square(pieces, control);
  });
  check.grid = grid_of(text, static_cast<int>(pieces.size()));
  if (check.grid.empty()) check.flawed.clear();
  return check;
}
