#include <nlohmann/json.hpp>

#include "formats/pack/solution_json.hpp"
#include "tessera/json.hpp"

namespace tessera {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Interval& interval) {
  return {{"mean", interval.mean}, {"low", interval.low}, {"high", interval.high}};
}

}  // namespace

// The nodes are left out: they depend on the memory and on the threads.
std::string count_json(const Count& count, const std::string& refutation) {
  const Json json = {{"solutions", count.solutions}, {"complete", count.complete}};
  std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  text.back() = ',';
  return text + formats::last_keys(refutation) + '\n';
}

std::string estimate_json(const Estimate& estimate) {
  const Json json = {{"solutions", json_of(estimate.solutions)},
                     {"seconds", estimate.seconds ? json_of(*estimate.seconds) : Json()},
                     {"threads", estimate.threads},
                     {"at_most", estimate.at_most}};
  return json.dump() + '\n';
}

}  // namespace tessera
