#include "formats/pack/solution_json.hpp"

#include <nlohmann/json.hpp>

#include "formats/text/lines.hpp"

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

Json placements_of(const Solution& solution, const Chart& chart,
                   const std::function<std::string(int)>& name_of) {
  Json placements = Json::array();
  for (const Placement& placement : solution) {
    Json cells = Json::array();
    for (const Cell cell : placement.cells) {
      cells.push_back(Json::array({cell.row, cell.column}));
      if (chart.size.layer > 1) cells.back().push_back(cell.layer);
    }
    Json entry;
    entry["piece"] = name_of(placement.piece);
    entry["mark"] = chart.names[placements.size()];
    entry["cells"] = std::move(cells);
    placements.push_back(std::move(entry));
  }
  return placements;
}

}  // namespace

std::string square_json(const Square& square, const Chart& chart,
                        const std::vector<std::string>& names) {
  Json json = {{"side", square.side},
               {"proven", square.proven},
               {"lower_bound", square.lower_bound},
               {"complete", square.complete}};
  json["rows"] = rows_of(chart);
  json["placements"] =
      placements_of(square.placements, chart, [&](int piece) { return names[piece]; });
  return dump(json) + '\n';
}

std::string listing_opening(const std::string& title) {
  return R"({"title":)" + dump(title) + R"(,"solutions":[)";
}

std::string solution_json(const Puzzle& puzzle, const Solution& solution, const Chart& chart) {
  Json json;
  json["rows"] = rows_of(chart);
  json["placements"] =
      placements_of(solution, chart, [&](int piece) { return puzzle.pieces[piece].name; });
  return dump(json);
}

std::string solution_json(const ExactCover& problem, const std::vector<int>& options) {
  Json json = {{"options", options}, {"items", Json::array()}};
  for (const int option : options) {
    Json& items = json["items"].emplace_back(Json::array());
    for (const int item : problem.options[option]) items.push_back(problem.items[item]);
  }
  return dump(json);
}

std::string listing_closing(bool complete, const std::vector<std::string>& reasons) {
  return R"(],"complete":)" + dump(complete) + R"(,"reasons":)" + dump(reasons) + "}\n";
}

}  // namespace tessera::formats
