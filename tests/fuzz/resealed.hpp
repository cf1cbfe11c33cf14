#pragma once

#include <string>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include "fuzz.hpp"

namespace tessera::fuzz {

/// `bytes` with a right checksum if they are a JSON object. No mutation would get past it
/// otherwise.
inline std::string resealed(std::string_view bytes) {
  nlohmann::json json = nlohmann::json::parse(bytes, nullptr, false);
  if (!json.is_object()) return "";
  json.erase("checksum");
  const std::string text = json.dump();
  json["checksum"] =
      fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
  return json.dump();
}

/// Reads a checkpoint or a shard, as it is and resealed.
template <class Read, class Write>
void try_record(std::string_view bytes, Read read, Write write) {
  for (const std::string& text : {std::string(bytes), resealed(bytes)}) {
    const auto record = attempt([&] { return read(text); });
    if (!record) continue;
    const std::string written = write(*record);
    require(read(written) == *record, "a record reads back");
    require(resealed(written) + '\n' == written, "resealing gives the product's checksum");
  }
}

}  // namespace tessera::fuzz
