#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/jobs.hpp"
#include "pack/model/validate.hpp"
#include "pack/model/watch.hpp"
#include "pack/proofs/obstacles.hpp"
#include "pack/proofs/wording.hpp"
#include "tessera/pack.hpp"
#include "tessera/refutation.hpp"

namespace tessera {
namespace pack {
namespace {

/// Names the pieces that could lie in more ways if they had more freedom than `turn`.
void note_held_pieces(const Puzzle& puzzle, const Layout& layout, Turn turn, std::string_view what,
                      std::vector<std::string>& reasons) {
  std::vector<std::string> names;
  for (int kind = 0; kind < std::ssize(puzzle.pieces); ++kind) {
    const auto ways = [&](Turn freedom) {
      return layout.lattice().orientations(puzzle.pieces[kind].cells, freedom, layout.solid).size();
    };
    if (puzzle.pieces[kind].turn == turn && ways(turn) < ways(Turn::flip)) {
      names.push_back(describe(puzzle.pieces, kind));
    }
  }
  if (!names.empty()) reasons.push_back(fmt::format("{} may not {}", listed(names), what));
}

void note_turns(const Puzzle& puzzle, const Layout& layout, std::vector<std::string>& reasons) {
  note_held_pieces(puzzle, layout, Turn::fixed, "turn (turn = \"fixed\")", reasons);
  note_held_pieces(puzzle, layout, Turn::rotate, "turn over (turn = \"rotate\")", reasons);
}

/// Whether the areas would agree if any cell could stay empty, and do not now.
bool wants_holes(const Layout& layout) {
  std::int64_t area = 0;
  for (int kind = 0; kind < layout.hole_kind(); ++kind) {
    const Supply& supply = layout.as_stated[kind];
    if (supply.min > 0 && layout.rows_of_kind(kind) == 0) return false;
    area += std::int64_t{supply.min} * supply.size;
  }
  return !layout.areas_agree && area < layout.cover.area &&
         std::cmp_less(layout.rows_of_kind(layout.hole_kind()), layout.cover.area);
}

void add_proof(const Puzzle& puzzle, const Layout& layout, Proof proof, Refutation& refutation) {
  const std::string reason = reason_for(puzzle, layout, proof);
  if (refutation.reasons.empty()) refutation.reasons.push_back(reason);
  if (refutation.reasons.front() != reason) refutation.notes.push_back(reason);
  if (!proof.evidence) return;
  for (const Evidence::Room& room : proof.evidence->rooms) {
    if (std::ssize(room.cells) == layout.open.size()) continue;
    refutation.cells.insert(refutation.cells.end(), room.cells.begin(), room.cells.end());
  }
  proof.evidence->argument = argument_for(puzzle, layout, *proof.evidence);
  refutation.evidence = std::move(proof.evidence);
}

Refutation explain(const Puzzle& puzzle, const Control& control) {
  const Layout layout = lay_out(puzzle, control);
  Refutation refutation;
  refutation.reasons = obstacles(puzzle, layout);
  const bool took_search = refutation.reasons.empty();
  for (const BoardCell& cell : uncoverable_cells(layout)) refutation.cells.push_back(cell.at);
  if (layout.areas_agree && refutation.cells.empty()) {
    if (std::optional<Proof> proof = find_proof(layout, control)) {
      add_proof(puzzle, layout, std::move(*proof), refutation);
    }
    refutation.complete = !must_stop(control);
  }
  std::sort(refutation.cells.begin(), refutation.cells.end());
  note_turns(puzzle, layout, refutation.reasons);
  if (took_search) {
    refutation.notes.emplace_back(
        "the search was exhaustive: every possibility was tried or ruled out");
  }
  if (wants_holes(layout)) {
    refutation.notes.emplace_back("if cells may stay empty, say so with fill = false");
  }
  return refutation;
}

}  // namespace
}  // namespace pack

Refutation explain_no_solution(const Puzzle& puzzle, const Control& control) {
  return pack::unless_stopped([&] { return pack::explain(puzzle, control); })
      .value_or(Refutation{.reasons = {}, .complete = false});
}

std::vector<std::string> why_no_solution(const Puzzle& puzzle) {
  return explain_no_solution(puzzle).reasons;
}

}  // namespace tessera
