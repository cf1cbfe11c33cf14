#include "formats/pack/solution_json.hpp"

#include <nlohmann/json.hpp>

#include "formats/pack/notation.hpp"
#include "formats/text/decode.hpp"
#include "formats/text/lines.hpp"
#include "geometry/lattice.hpp"
#include "tessera/error.hpp"
#include "tessera/json.hpp"

namespace tessera::formats {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The lines of the text solution, layer after layer.
Json rows_of(const Chart& chart) {
  Json rows = Json::array();
  const std::string text = write_chart(chart);
  for (const std::string_view line : split_lines(text)) {
    if (!line.empty()) rows.push_back(line);
  }
  return rows;
}

/// Without `pieces`, a piece is named by its mark.
Json placements_of(const Solution& solution, const Chart& chart, const std::vector<Piece>& pieces) {
  Json placements = Json::array();
  for (const Placement& placement : solution) {
    Json cells = Json::array();
    for (const Cell cell : placement.cells) {
      cells.push_back(Json::array({cell.row, cell.column}));
      if (chart.size.layer > 1) cells.back().push_back(cell.layer);
    }
    Json entry;
    const std::string& mark = chart.names[placements.size()];
    entry["piece"] = pieces.empty() ? mark : pieces[placement.piece].name;
    entry["mark"] = mark;
    entry["cells"] = std::move(cells);
    placements.push_back(std::move(entry));
  }
  return placements;
}

}  // namespace

std::string listing_opening(const std::string& title) {
  return R"({"title":)" + dump(title) + R"(,"solutions":[)";
}

std::string solution_json(const Puzzle& puzzle, const Solution& solution, const Chart& chart) {
  Json json;
  if (puzzle.grid != GridKind::square) json["grid"] = geometry::lattice_of(puzzle.grid).name;
  json["rows"] = rows_of(chart);
  json["placements"] = placements_of(solution, chart, puzzle.pieces);
  return dump(json);
}

std::string listing_closing(bool complete, const std::string& refutation) {
  return R"(],"complete":)" + dump(complete) + ',' + last_keys(refutation);
}

std::string last_keys(const std::string& refutation) {
  return refutation.empty() ? R"("reasons":[]})" : refutation.substr(1);
}

}  // namespace tessera::formats

namespace tessera {

using formats::Json;

std::string square_json(const Square& square, const std::vector<Piece>& pieces) {
  const formats::Chart chart = formats::chart_of(square, pieces);
  Json json = {{"side", square.side},
               {"proven", square.proven},
               {"lower_bound", square.lower_bound},
               {"complete", square.complete}};
  json["rows"] = formats::rows_of(chart);
  json["placements"] = formats::placements_of(square.placements, chart, pieces);
  return formats::dump(json);
}

std::string packing_json(const Puzzle& puzzle, const Solution& solution) {
  return formats::solution_json(puzzle, solution, formats::Notation(puzzle).lay_out(solution));
}

std::string cover_json(const ExactCover& problem, const std::vector<int>& options) {
  Json json = {{"options", options}, {"items", Json::array()}};
  for (const std::size_t option : options) {
    if (option >= problem.options.size()) throw InputError("the problem has no such option");
    Json& items = json["items"].emplace_back(Json::array());
    for (const std::size_t item : problem.options[option]) {
      if (item >= problem.items.size()) throw InputError("the problem has no such item");
      items.push_back(formats::valid_utf8(problem.items[item]));
    }
  }
  return formats::dump(json);
}

std::string listing_json(const std::string& title, std::span<const std::string> solutions,
                         bool complete, const std::string& refutation) {
  std::string json = formats::listing_opening(title);
  for (const std::string& solution : solutions) {
    json.append(&solution == solutions.data() ? "\n" : ",\n").append(solution);
  }
  if (!solutions.empty()) json += '\n';
  return json + formats::listing_closing(complete, refutation);
}

}  // namespace tessera
