#include <nlohmann/json.hpp>

#include "tessera/json.hpp"

namespace tessera {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Interval& interval) {
  return {{"mean", interval.mean}, {"low", interval.low}, {"high", interval.high}};
}

}  // namespace

// The nodes are left out: they depend on the memory and on the threads.
std::string count_json(const Count& count, const std::vector<std::string>& reasons) {
  const Json json = {
      {"solutions", count.solutions}, {"complete", count.complete}, {"reasons", reasons}};
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string estimate_json(const Estimate& estimate) {
  const Json json = {{"solutions", json_of(estimate.solutions)},
                     {"seconds", estimate.seconds ? json_of(*estimate.seconds) : Json()},
                     {"threads", estimate.threads},
                     {"at_most", estimate.at_most}};
  return json.dump() + '\n';
}

}  // namespace tessera
