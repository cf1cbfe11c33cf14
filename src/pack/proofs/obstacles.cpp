#include "pack/proofs/obstacles.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "pack/model/validate.hpp"
#include "pack/proofs/wording.hpp"

namespace tessera::pack {
namespace {

std::vector<std::string> misfits(const Puzzle& puzzle, const Layout& layout) {
  std::vector<std::string> names;
  for (int kind = 0; kind < layout.hole_kind(); ++kind) {
    if (layout.as_stated[kind].min > 0 && layout.rows_of_kind(kind) == 0) {
      names.push_back(describe(puzzle.pieces, kind));
    }
  }
  return names;
}

std::vector<std::string> names_of(const std::vector<BoardCell>& cells) {
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const BoardCell& cell : cells) {
    names.push_back(cell.label.empty() ? describe(cell.at) : "cell " + cell.label);
  }
  return names;
}

/// The sentence for areas that differ, counting pieces that fit nowhere too.
std::optional<std::string> area_gap(const Layout& layout) {
  const int hole = layout.hole_kind();
  const std::int64_t cells = layout.cover.area;
  const std::int64_t holes =
      std::min<std::int64_t>(layout.rows_of_kind(hole), layout.as_stated[hole].max);
  std::int64_t least = 0;
  std::int64_t most = 0;
  for (const Supply& supply : std::span(layout.as_stated).first(hole)) {
    least += std::int64_t{supply.min} * supply.size;
    most += std::int64_t{supply.max} * supply.size;
  }
  const char* pieces = layout.pinned.empty() ? "the pieces" : "the other pieces";
  if (least > cells) {
    return fmt::format("the areas differ: {} cover {}{} cells, but the board has room for {}",
                       pieces, most > least ? "at least " : "", least, cells);
  }
  if (most < cells - holes) {
    return fmt::format("the areas differ: {} cover {}{} cells, but {} must be covered", pieces,
                       most > least ? "at most " : "", most, cells - holes);
  }
  return std::nullopt;
}

}  // namespace

std::vector<BoardCell> uncoverable_cells(const Layout& layout) {
  std::vector<char> covered(layout.cover.cells);
  for (Row row = 0; row < layout.cover.rows(); ++row) {
    if (layout.as_stated[layout.cover.kind_of(row)].max == 0) continue;
    for (const CellIndex cell : layout.cover.cells_of(row)) covered[cell] = 1;
  }
  std::vector<BoardCell> cells;
  for (const BoardCell& cell : layout.board) {
    const int number = layout.open.find(cell.at);
    if (number != geometry::Region::outside && covered[number] == 0) cells.push_back(cell);
  }
  return cells;
}

std::vector<std::string> obstacles(const Puzzle& puzzle, const Layout& layout) {
  std::vector<std::string> reasons;
  if (std::optional<std::string> gap = area_gap(layout)) reasons.push_back(std::move(*gap));
  if (const std::vector<std::string> names = misfits(puzzle, layout); !names.empty()) {
    reasons.push_back(listed(names) + (names.size() == 1 ? " fits" : " fit") +
                      " nowhere on the board");
  }
  if (const std::vector<std::string> names = names_of(uncoverable_cells(layout)); !names.empty()) {
    reasons.push_back(listed(names) + " cannot be covered by any piece");
  }
  if (!reasons.empty()) return reasons;
  if (!layout.areas_agree) {
    return {"the areas differ: no choice of the pieces that fit has the area to be covered"};
  }
  if (const std::optional<std::string> colouring = forbidding_colouring(layout)) {
    return {colouring_reason(*colouring)};
  }
  return {};
}

}  // namespace tessera::pack
