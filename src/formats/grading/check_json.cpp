#include <array>

#include <nlohmann/json.hpp>

#include "tessera/json.hpp"

namespace tessera {
namespace {

using Json = nlohmann::ordered_json;

/// In the order of AnswerCheck::Verdict.
constexpr std::array verdict_names = {"right",        "invalid",       "rejects-good-file",
                                      "not-smallest", "not-canonical", "undecided"};

Json cells_of(const std::vector<Cell>& cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back(Json::array({cell.row, cell.column}));
  return list;
}

}  // namespace

std::string check_json(const AnswerCheck& check) {
  Json json;
  json["verdict"] = verdict_names.at(static_cast<std::size_t>(check.verdict));
  json["sentence"] = check.sentence;
  json["line"] = check.line == 0 ? Json() : Json(check.line);
  json["grid"] = check.grid;
  json["flawed"] = cells_of(check.flawed);
  json["piece"] = check.piece
                      ? Json{{"name", check.piece->name}, {"cells", cells_of(check.piece->cells)}}
                      : Json();
  json["better"] = check.better ? Json::parse(square_json(*check.better)) : Json();
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace tessera
