#include "pack/proofs/obstacles.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "pack/model/validate.hpp"
#include "tessera/pack.hpp"

namespace tessera::pack {
namespace {

constexpr std::size_t max_named = 3;

/// "a, b, c and 2 more".
std::string listed(std::vector<std::string> names) {
  if (names.size() > max_named) {
    names[max_named] = fmt::format("{} more", names.size() - max_named);
    names.resize(max_named + 1);
  }
  std::string text = names.front();
  for (std::size_t i = 1; i < names.size(); ++i) {
    text += (i + 1 == names.size() ? " and " : ", ") + names[i];
  }
  return text;
}

std::vector<std::string> misfits(const Puzzle& puzzle, const Layout& layout) {
  std::vector<std::string> names;
  for (int kind = 0; kind < layout.hole_kind(); ++kind) {
    if (layout.as_stated[kind].min > 0 && layout.rows_of_kind(kind) == 0) {
      names.push_back(describe(puzzle.pieces, kind));
    }
  }
  return names;
}

std::vector<std::string> uncoverable_cells(const Layout& layout) {
  std::vector<bool> covered(layout.cover.cells);
  for (Row row = 0; row < layout.cover.rows(); ++row) {
    if (layout.as_stated[layout.cover.kind_of(row)].max == 0) continue;
    for (const CellIndex cell : layout.cover.cells_of(row)) covered[cell] = true;
  }
  std::vector<std::string> names;
  for (const BoardCell& cell : layout.board) {
    const int number = layout.open.find(cell.at);
    if (number == geometry::Region::outside || covered[number]) continue;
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

/// Names the pieces that could lie in more ways if they had more freedom than `turn`.
void note_held_pieces(const Puzzle& puzzle, bool solid, Turn turn, std::string_view what,
                      std::vector<std::string>& reasons) {
  std::vector<std::string> names;
  for (int kind = 0; kind < std::ssize(puzzle.pieces); ++kind) {
    const auto ways = [&](Turn freedom) {
      return geometry::orientations(puzzle.pieces[kind].cells, freedom, solid).size();
    };
    if (puzzle.pieces[kind].turn == turn && ways(turn) < ways(Turn::flip)) {
      names.push_back(describe(puzzle.pieces, kind));
    }
  }
  if (!names.empty()) reasons.push_back(fmt::format("{} may not {}", listed(names), what));
}

}  // namespace

std::vector<std::string> obstacles(const Puzzle& puzzle, const Layout& layout) {
  std::vector<std::string> reasons;
  if (std::optional<std::string> gap = area_gap(layout)) reasons.push_back(std::move(*gap));
  if (const std::vector<std::string> names = misfits(puzzle, layout); !names.empty()) {
    reasons.push_back(listed(names) + (names.size() == 1 ? " fits" : " fit") +
                      " nowhere on the board");
  }
  if (const std::vector<std::string> names = uncoverable_cells(layout); !names.empty()) {
    reasons.push_back(listed(names) + " cannot be covered by any piece");
  }
  if (!reasons.empty()) return reasons;
  if (!layout.areas_agree) {
    return {"the areas differ: no choice of the pieces that fit has the area to be covered"};
  }
  if (const std::optional<std::string> colouring = forbidding_colouring(layout)) {
    return {*colouring +
            " forbids it: the pieces cannot cover as many cells of each colour as the board has"};
  }
  return {};
}

}  // namespace tessera::pack

namespace tessera {

std::vector<std::string> why_no_solution(const Puzzle& puzzle) {
  const pack::Layout layout = pack::lay_out(puzzle);
  std::vector<std::string> reasons = pack::obstacles(puzzle, layout);
  pack::note_held_pieces(puzzle, layout.solid, Turn::fixed, "turn (turn = \"fixed\")", reasons);
  pack::note_held_pieces(puzzle, layout.solid, Turn::rotate, "turn over (turn = \"rotate\")",
                         reasons);
  return reasons;
}

}  // namespace tessera
