#include "cli/seed.hpp"

#include <random>

namespace tessera::cli {

void add_seed_option(Command& command, std::optional<std::uint64_t>& seed) {
  command.number("--seed", "S", seed, 0, any_number, "Gives the same output on any machine");
}

std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed) {
  if (seed) return *seed;
  std::random_device device;
  return std::uint64_t{device()} << 32 | device();
}

}  // namespace tessera::cli
