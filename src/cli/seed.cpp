#include "cli/seed.hpp"

#include <random>
#include <string>

#include <unistd.h>

#include "cli/io/files.hpp"

namespace tessera::cli {

void add_seed_option(Command& command, std::optional<std::uint64_t>& seed) {
  command.number("--seed", "S", seed, 0, any_number, "Gives the same output on any machine");
}

std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed) {
  if (seed) return *seed;
  const std::uint64_t fresh = std::random_device()();
  if (isatty(STDERR_FILENO) != 0) {
    print_note("tessera: --seed " + std::to_string(fresh) + " repeats this run");
  }
  return fresh;
}

}  // namespace tessera::cli
