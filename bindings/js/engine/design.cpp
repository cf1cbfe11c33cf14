#include "tessera/design.hpp"

#include <array>

#include "call.hpp"

namespace tessera::js {

template <>
SweepColumn Reader<SweepColumn>::read(const Json& json) {
  const int kind = index_among(json.at("kind"), {"board", "group", "piece"});
  return {static_cast<SweepColumn::Kind>(kind), field<std::string>(json, "name")};
}

template <>
SweepRow Reader<SweepRow>::read(const Json& json) {
  return {field<std::vector<std::string>>(json, "values"), field<std::string>(json, "solutions")};
}

template <>
Sweep Reader<Sweep>::read(const Json& json) {
  return {field<std::string>(json, "title"), field<std::vector<SweepColumn>>(json, "columns"),
          field<std::vector<SweepRow>>(json, "rows"), field<std::uint64_t>(json, "cases"),
          field<bool>(json, "complete")};
}

template <>
Challenge Reader<Challenge>::read(const Json& json) {
  return {field<int>(json, "level"), field<Solution>(json.at("start"), "placements"),
          field<Solution>(json.at("solution"), "placements"), field<double>(json, "effort")};
}

namespace {

Json sweep_value(const Sweep& table) {
  constexpr std::array kinds = {"board", "group", "piece"};
  Json json = {{"title", table.title},
               {"columns", Json::array()},
               {"rows", Json::array()},
               {"cases", table.cases},
               {"complete", table.complete}};
  for (const SweepColumn& column : table.columns) {
    json["columns"].push_back(
        {{"kind", kinds.at(static_cast<std::size_t>(column.kind))}, {"name", column.name}});
  }
  for (const SweepRow& row : table.rows) {
    json["rows"].push_back({{"values", row.values}, {"solutions", row.solutions}});
  }
  return json;
}

}  // namespace

void add_design(Functions& functions) {
  functions["sweep"] = [](Call& call) -> Json {
    const SweepOptions options{call.get<std::vector<std::string>>("each", {}),
                               call.get("byPieces", false), call.get<std::string>("boards", ""),
                               call.get("symmetry", Symmetry::none)};
    return sweep_value(sweep(call.get<Puzzle>("puzzle"), options, call.control));
  };
  functions["sweepCsv"] = [](Call& call) -> Json { return sweep_csv(call.get<Sweep>("table")); };
  functions["sweepSvg"] = [](Call& call) -> Json { return sweep_svg(call.get<Sweep>("table")); };
  functions["makeChallenges"] = [](Call& call) -> Json {
    const auto puzzle = call.get<Puzzle>("puzzle");
    const ChallengeOptions options{call.get("count", 1), call.get<std::optional<int>>("level"),
                                   call.get<std::uint64_t>("seed")};
    const ChallengeSet set = make_challenges(puzzle, options, call.control);
    Json listed = Json::array();
    for (const Challenge& challenge : set.challenges) {
      listed.push_back({{"level", challenge.level},
                        {"start", solution_value(puzzle, challenge.start)},
                        {"solution", solution_value(puzzle, challenge.solution)},
                        {"effort", challenge.effort}});
    }
    return {{"challenges", listed}, {"complete", set.complete}, {"notes", set.notes}};
  };
  functions["challengeSvg"] = [](Call& call) -> Json {
    return challenge_svg(call.get<Puzzle>("puzzle"), call.get<Challenge>("challenge"));
  };
}

}  // namespace tessera::js
