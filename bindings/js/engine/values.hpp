#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "tessera/error.hpp"
#include "tessera/pack.hpp"
#include "tessera/puzzle.hpp"
#include "tessera/refutation.hpp"

// The library's values to and from JSON. Reading is strict, as JavaScript checks nothing: where
// nlohmann would round a number or take an unknown word for the first, this throws InputError.

namespace tessera::js {

using Json = nlohmann::json;

/// Specialise it to read a further type.
template <class Value>
struct Reader {
  static Value read(const Json& json) { return json.get<Value>(); }
};

template <class Value>
Value field(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  try {
    return Reader<Value>::read(found == object.end() ? absent : *found);
  } catch (const Json::exception&) {
    throw InputError(std::string(key) + " is missing, or of the wrong type");
  }
}

template <class Value>
Value field(const Json& object, const char* key, Value absent) {
  return field<std::optional<Value>>(object, key).value_or(std::move(absent));
}

/// A bigint comes as a string.
template <std::integral Value>
requires(!std::same_as<Value, bool>) struct Reader<Value> {
  static Value read(const Json& json) {
    const std::string text = json.is_number() ? json.dump() : json.get<std::string>();
    const char* const end = text.data() + text.size();
    Value value = 0;
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (stop == end && error == std::errc()) return value;
    throw InputError(text + " is not a whole number, or is out of range");
  }
};

template <class Value>
struct Reader<std::optional<Value>> {
  static std::optional<Value> read(const Json& json) {
    if (json.is_null()) return std::nullopt;
    return Reader<Value>::read(json);
  }
};

template <class Value>
struct Reader<std::vector<Value>> {
  static std::vector<Value> read(const Json& json) {
    std::vector<Value> values;
    for (const Json& item : json.get_ref<const Json::array_t&>()) {
      values.push_back(Reader<Value>::read(item));
    }
    return values;
  }
};

template <class Value>
struct Reader<std::pair<Value, Value>> {
  static std::pair<Value, Value> read(const Json& json) {
    return {Reader<Value>::read(json.at(0)), Reader<Value>::read(json.at(1))};
  }
};

/// The place of a word among `names`, which are in the order of an enum.
int index_among(const Json& word, const std::vector<std::string_view>& names);

// clang-format off
template <> Cell Reader<Cell>::read(const Json& json);
template <> Turn Reader<Turn>::read(const Json& json);
template <> Symmetry Reader<Symmetry>::read(const Json& json);
template <> GridKind Reader<GridKind>::read(const Json& json);
template <> Placement Reader<Placement>::read(const Json& json);
template <> Piece Reader<Piece>::read(const Json& json);
/// An object, or a puzzle file's text.
template <> Puzzle Reader<Puzzle>::read(const Json& json);
/// An object, or DLX text.
template <> ExactCover Reader<ExactCover>::read(const Json& json);
// clang-format on

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// What one of the library's `_json` functions wrote, with its keys in camel case.
Json from_library(std::string_view text);

/// What `packing_json` or `square_json` wrote of these placements, which take their place in it.
Json with_placements(std::string_view text, const std::vector<Placement>& placements);

Json solution_value(const Puzzle& puzzle, const Solution& solution);
Json refutation_value(const Puzzle& puzzle, const Refutation& refutation);
Json count_value(const Count& found);

}  // namespace tessera::js

namespace tessera {

void to_json(nlohmann::json& json, const Cell& cell);
void to_json(nlohmann::json& json, const Placement& placement);
void to_json(nlohmann::json& json, const Piece& piece);
void to_json(nlohmann::json& json, const Puzzle& puzzle);
void to_json(nlohmann::json& json, const ExactCover& problem);

}  // namespace tessera
