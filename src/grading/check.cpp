#include "grading/check.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/tetromino/square_text.hpp"
#include "grading/submission.hpp"
#include "square/shapes.hpp"
#include "tessera/error.hpp"

namespace tessera::grading {
namespace {

using Kind = Finding::Kind;

/// The side of the smallest square around the pieces as they lie.
int side_in_use(const Submission& layout) {
  Cell low{layout.side, layout.side};
  Cell high;
  for (const Placement& placement : layout.placements) {
    for (const Cell& cell : placement.cells) {
      low = {std::min(low.row, cell.row), std::min(low.column, cell.column)};
      high = {std::max(high.row, cell.row), std::max(high.column, cell.column)};
    }
  }
  return std::max(high.row - low.row, high.column - low.column) + 1;
}

/// Compares `side` with one that is known to be enough and one that is proved to be needed.
Finding judge_side(int side, int enough, int needed) {
  if (enough < side) {
    return {Kind::not_smallest,
            fmt::format("the square is {0}x{0}, but the pieces fit in {1}x{1}", side, enough)};
  }
  if (needed >= side) return {Kind::right, fmt::format("a smallest square, {0}x{0}", side)};
  return {Kind::undecided,
          fmt::format("the pieces are rightly placed in {0}x{0}, but no smaller square was found, "
                      "and none from {1}x{1} up was ruled out",
                      side, needed)};
}

Finding judge_order(const Submission& layout, const Square& canonical) {
  if (!canonical.complete) {
    return {Kind::undecided, "the square is a smallest one, but the canonical layout is not known"};
  }
  for (const auto& [piece, cells] : layout.placements) {
    const Cell& given = cells.front();
    const Cell& wanted = canonical.placements[piece].cells.front();
    if (given == wanted) continue;
    return {
        Kind::not_canonical,
        fmt::format("piece {} starts at row {}, column {}; in the canonical layout it starts at "
                    "row {}, column {}",
                    formats::piece_name(piece, static_cast<int>(layout.placements.size())),
                    given.row + 1, given.column + 1, wanted.row + 1, wanted.column + 1),
        layout.first_line + given.row};
  }
  return {Kind::right, fmt::format("the canonical smallest square, {0}x{0}", layout.side)};
}

}  // namespace

Finding check_answer(std::span<const Tetromino> pieces, std::string_view answer, bool canonical,
                     const Control& control) {
  square::shapes_of(pieces, canonical ? square::max_canonical_pieces : square::max_pieces);
  Submission layout;
  try {
    layout = read_submission(answer, pieces);
  } catch (const InputError& flaw) {
    return {Kind::invalid, flaw.what(), flaw.line()};
  }
  const int area_bound = square::area_bound(static_cast<int>(pieces.size()));
  Finding at_sight = judge_side(layout.side, side_in_use(layout), area_bound);
  if (at_sight.kind == Kind::not_smallest || (at_sight.kind == Kind::right && !canonical)) {
    return at_sight;
  }
  const Square best =
      canonical ? smallest_square(pieces, control) : any_smallest_square(pieces, control);
  Finding on_side = judge_side(layout.side, best.side, std::max(area_bound, best.lower_bound));
  return canonical && on_side.kind == Kind::right ? judge_order(layout, best) : on_side;
}

}  // namespace tessera::grading
