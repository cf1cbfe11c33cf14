#include "cli/apart.hpp"

#include <algorithm>

#include "cli/io/files.hpp"
#include "core/jobs.hpp"
#include "geometry/lattice.hpp"

namespace tessera::cli {

void add_apart_option(Command& command, bool& apart) {
  command.flag("--apart", apart, "Keep only the assemblies that come apart by sliding");
}

void settle_apart(Question& question, bool apart, bool wants_moves) {
  question.apart = apart;
  const Puzzle* puzzle = std::get_if<Puzzle>(&question.problem);
  if (puzzle == nullptr && apart) throw InputError("a DLX problem has no pieces to take apart");
  if (puzzle == nullptr || apart) return;
  std::vector<Cell> cells(puzzle->board.size());
  std::transform(puzzle->board.begin(), puzzle->board.end(), cells.begin(),
                 [](const BoardCell& cell) { return cell.at; });
  const geometry::Lattice& lattice = geometry::lattice_of(puzzle->grid);
  if (!lattice.is_solid(cells)) return;
  const bool has_slides = puzzle->grid == GridKind::hex || !lattice.slides.empty();
  question.apart = wants_moves && has_slides;
  if (question.apart) return;
  print_note(
      std::string("note: these assemblies are not checked to come apart; ") +
      (has_slides ? "--apart keeps those that do" : "--apart does that for cubes and prisms only"));
}

std::string cause_of_stop(const Supervisor& supervisor, const Question& question) {
  if (!question.apart || must_stop(supervisor.control())) return supervisor.cause_of_stop();
  return "the search of moves needs more than --memory allows";
}

}  // namespace tessera::cli
