#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/seed.hpp"
#include "grading/random_pieces.hpp"
#include "grading/test_file.hpp"

namespace tessera::cli {
namespace {

struct RandomOptions {
  int pieces = 0;
  int kinds = square::shape_count;
  std::optional<std::uint64_t> seed;
  bool perfect = false;
  bool broken = false;
};

Exit run_random(const RandomOptions& options) {
  Random random(seed_or_fresh(options.seed));
  const auto draw = options.perfect ? grading::perfect_pieces : grading::random_pieces;
  grading::TestFile file{draw(options.pieces, options.kinds, random)};
  if (options.broken) {
    const grading::Fault fault = grading::random_fault(options.pieces, random);
    file = grading::with_fault(file.blocks, fault, random);
    print_note(fmt::format("fault: {}: {}", name_of(fault), describe_fault(file)));
  }
  print(text_of(file));
  return Exit::answered;
}

}  // namespace

void add_random(Command& root) {
  Command& command =
      root.command("random", "Print a random tetromino file",
                   {"tessera random 12 --seed 1 > pieces.txt", "tessera random 16 --perfect",
                    "tessera random 3 --broken > bad.txt"});
  const auto options = std::make_shared<RandomOptions>();
  command.number("N", "", options->pieces, 1, square::max_pieces, "How many pieces").required =
      true;
  add_seed_option(command, options->seed);
  command.number("--kinds", "K", options->kinds, 1, square::shape_count,
                 "Use at most K of the 19 shapes");
  command.flag("--perfect", options->perfect, "Pieces that fill their square; N is 1, 4, 9, ...");
  command.flag("--broken", options->broken, "Plant one fault, and name it on standard error");
  command.run = [options] { return run_random(*options); };
}

}  // namespace tessera::cli
