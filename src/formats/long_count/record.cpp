#include "formats/long_count/record.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include "formats/text/decode.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

// Objects keep their keys sorted, so equal values always dump as equal text.
using SortedJson = nlohmann::json;

constexpr int format_version = 1;
constexpr int max_nesting = 4;
/// Enough for the longest path on a board, on each of the most threads. In memory a value takes
/// many times its text, and the parser looks through an array again after each object in it.
constexpr std::size_t max_numbers = 4'200'000;
constexpr std::size_t max_other_parts = 20'000;
constexpr std::size_t max_sum_digits = 100'000;
constexpr std::array<std::string_view, 3> symmetry_names = {"none", "rotations", "all"};

/// Covers the values, so that a tool may reformat the file.
std::string checksum_of(SortedJson json) {
  json.erase("checksum");
  const std::string text = json.dump();
  return fmt::format("{:08x}",
                     crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

/// A count of what comes apart has formats of its own, which a program that knows nothing of that
/// refuses.
std::string format_name(const std::string& sort, bool apart) {
  return (apart ? "tessera-apart-" : "tessera-") + sort;
}

SortedJson common_fields(const CountRecord& record, const std::string& sort) {
  const CountIdentity& identity = record.identity;
  return {{"format", format_name(sort, identity.apart)},
          {"version", format_version},
          {"puzzle", fmt::format("{:016x}", identity.puzzle_hash)},
          {"symmetry", symmetry_names.at(static_cast<int>(identity.symmetry))},
          {"split_version", identity.split_version},
          {"split", fmt::format("{:016x}", identity.split_hash)},
          {"shard", record.shard.number},
          {"shards", record.shard.count},
          {"sum", record.tally.sum.decimal()},
          {"divisor", identity.divisor},
          {"nodes", std::to_string(record.tally.nodes)}};
}

std::string sealed(SortedJson json) {
  json["checksum"] = checksum_of(json);
  return json.dump() + '\n';
}

class RecordReader {
 public:
  RecordReader(std::string_view bytes, std::string sort) : sort_(std::move(sort)) {
    std::size_t numbers = 0;
    std::size_t other_parts = 0;
    const auto bounded = [&](int depth, SortedJson::parse_event_t, const SortedJson& part) {
      if (depth > max_nesting) fail("it is nested too deeply");
      ++(part.is_number() ? numbers : other_parts);
      if (numbers > max_numbers || other_parts > max_other_parts) fail("it has too many values");
      return true;
    };
    json_ = SortedJson::parse(decode_text(bytes), bounded, false);
    if (!json_.is_object()) fail(bytes.empty() ? "it is empty" : "it is not one whole JSON object");
    apart_ = text("format") == format_name(sort_, true);
    if (text("format") != format_name(sort_, apart_))
      throw InputError("this is not a " + sort_ + " file");
    if (const int version = number(json_, "version", 1); version != format_version) {
      throw InputError(fmt::format("this {} has format version {}; this program reads version {}",
                                   sort_, version, format_version));
    }
    if (text("checksum") != checksum_of(json_)) fail("its checksum is wrong");
  }

  [[nodiscard]] CountRecord common_fields() const {
    CountRecord record;
    const auto symmetry = std::find(symmetry_names.begin(), symmetry_names.end(), text("symmetry"));
    if (symmetry == symmetry_names.end()) fail_on("symmetry");
    record.identity = {
        wide_number("puzzle", 16),         Symmetry(symmetry - symmetry_names.begin()),
        number(json_, "split_version", 1), wide_number("split", 16),
        number(json_, "divisor", 1),       apart_};
    record.shard.count = number(json_, "shards", 1, max_shards);
    record.shard.number = number(json_, "shard", 1, record.shard.count);
    const std::optional<pack::BigCount> sum = pack::BigCount::parse(text("sum"));
    if (!sum || sum->decimal().size() > max_sum_digits) fail_on("sum");
    record.tally.sum = *sum;
    record.tally.nodes = wide_number("nodes", 10);
    return record;
  }

  void read_jobs(pack::Tally& tally) const {
    const int next_job = number(json_, "next_job", 0);
    tally.next_job = next_job;
    for (const SortedJson& job : list(json_, "running")) {
      const auto [entry, is_new] = tally.running.try_emplace(number(job, "job", 0, next_job - 1));
      if (!is_new) fail_on("job");
      for (const SortedJson& step : list(job, "path")) {
        if (!step.is_number_unsigned() || step > pack::no_row) fail_on("path");
        entry->second.push_back(step);
      }
    }
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(fmt::format("this {} is damaged: {}", sort_, cause));
  }

  [[noreturn]] void fail_on(const char* key) const {
    fail(fmt::format("\"{}\" is missing or wrong", key));
  }

  [[nodiscard]] std::string text(const char* key) const {
    if (!json_.contains(key) || !json_[key].is_string()) fail_on(key);
    return json_[key];
  }

  const SortedJson& list(const SortedJson& object, const char* key) const {
    if (!object.contains(key) || !object[key].is_array()) fail_on(key);
    return object[key];
  }

  int number(const SortedJson& object, const char* key, int low,
             int high = std::numeric_limits<int>::max()) const {
    if (!object.contains(key) || !object[key].is_number_unsigned()) fail_on(key);
    const auto value = object[key].get<double>();
    if (value < low || value > high) fail_on(key);
    return static_cast<int>(value);
  }

  /// Kept in a string, since many tools read JSON numbers as doubles.
  [[nodiscard]] std::uint64_t wide_number(const char* key, int base) const {
    const std::string digits = text(key);
    std::uint64_t value = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (error != std::errc{} || end != digits.data() + digits.size()) fail_on(key);
    return value;
  }

  std::string sort_;
  SortedJson json_;
  bool apart_ = false;
};

}  // namespace

CountIdentity identity_of(const pack::Plan& plan, Symmetry symmetry) {
  return {plan.puzzle_hash, symmetry,     plan.split_version,
          plan.split_hash,  plan.divisor, plan.apart};
}

std::optional<std::string> difference(const CountIdentity& found, const CountIdentity& wanted) {
  if (found.apart != wanted.apart)
    return found.apart ? "a count with --apart" : "a count without --apart";
  if (found.puzzle_hash != wanted.puzzle_hash) return "another puzzle, or other left cells or pins";
  if (found.symmetry != wanted.symmetry) return "other counting flags";
  if (found.split_hash == wanted.split_hash && found.divisor == wanted.divisor) return std::nullopt;
  if (!differ_in_version(found, wanted)) return "another split of the jobs";
  return fmt::format("another split (version {}, not {})", found.split_version,
                     wanted.split_version);
}

bool differ_in_version(const CountIdentity& found, const CountIdentity& wanted) {
  return found.puzzle_hash == wanted.puzzle_hash && found.symmetry == wanted.symmetry &&
         found.split_version != wanted.split_version;
}

std::string checkpoint_json(const CountRecord& record) {
  SortedJson json = common_fields(record, "checkpoint");
  json["next_job"] = record.tally.next_job;
  json["running"] = SortedJson::array();
  for (const auto& [job, path] : record.tally.running) {
    json["running"].push_back({{"job", job}, {"path", path}});
  }
  return sealed(std::move(json));
}

std::string shard_json(const CountRecord& record) {
  return sealed(common_fields(record, "shard"));
}

CountRecord read_checkpoint(std::string_view bytes) {
  const RecordReader reader(bytes, "checkpoint");
  CountRecord record = reader.common_fields();
  reader.read_jobs(record.tally);
  return record;
}

CountRecord read_shard(std::string_view bytes) {
  return RecordReader(bytes, "shard").common_fields();
}

}  // namespace tessera::formats
