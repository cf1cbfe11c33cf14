#include "tessera/svg.hpp"

#include <fmt/core.h>

#include "formats/pack/notation.hpp"
#include "render/packing/picture.hpp"
#include "render/packing/steps.hpp"
#include "render/svg.hpp"
#include "tessera/error.hpp"

namespace tessera {
namespace {

std::string svg_in_view(const Puzzle& puzzle, std::span<const Solution> solutions,
                        render::View view) {
  const formats::Notation notation(puzzle);
  const std::size_t most = render::sheet_capacity(notation.board().size);
  if (solutions.empty() || solutions.size() > most) {
    throw InputError(fmt::format("a sheet of this board holds 1 to {} solutions, not {}", most,
                                 solutions.size()));
  }
  std::vector<formats::Chart> charts;
  charts.reserve(solutions.size());
  for (const Solution& solution : solutions) charts.push_back(notation.lay_out(solution));
  return render::to_svg(render::draw_packings(charts, puzzle.title, view));
}

}  // namespace

std::string square_svg(const Square& square, const std::vector<Piece>& pieces,
                       const std::string& title) {
  const formats::Chart chart = formats::chart_of(square, pieces);
  return render::to_svg(render::draw_packings({&chart, 1}, title));
}

std::string packing_svg(const Puzzle& puzzle, const Solution& solution) {
  return sheet_svg(puzzle, {&solution, 1});
}

std::string sheet_svg(const Puzzle& puzzle, std::span<const Solution> solutions) {
  return svg_in_view(puzzle, solutions, render::View::layers);
}

std::string solid_svg(const Puzzle& puzzle, std::span<const Solution> solutions) {
  return svg_in_view(puzzle, solutions, render::View::solid);
}

std::string steps_svg(const Puzzle& puzzle, const Solution& solution,
                      const Disassembly& disassembly) {
  const formats::Chart chart = formats::Notation(puzzle).lay_out(solution);
  return render::to_svg(render::Instructions(chart, disassembly, puzzle.title).sheet());
}

}  // namespace tessera
