#include "round_trip.hpp"

void tessera::fuzz::try_input(std::string_view bytes) {
  for (const int problem : {1, 2}) {
    const auto puzzle = attempt([&] { return read_burrtools(bytes, problem); });
    if (puzzle) require_round_trip(*puzzle);
  }
}
