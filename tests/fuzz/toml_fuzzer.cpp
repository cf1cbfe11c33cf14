#include "formats/pack/file_kind.hpp"
#include "round_trip.hpp"

void tessera::fuzz::try_input(std::string_view bytes) {
  formats::kind_of_file("-", bytes, formats::FileKind::toml);
  if (const auto puzzle = attempt([&] { return read_puzzle(bytes); })) require_round_trip(*puzzle);
}
