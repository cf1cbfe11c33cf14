#include "formats/long_count/record.hpp"
#include "resealed.hpp"

void tessera::fuzz::try_input(std::string_view bytes) {
  try_record(bytes, formats::read_shard, formats::shard_json);
}
