#include "cli/contest/input.hpp"

#include <poll.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "formats/contest/lists.hpp"
#include "formats/contest/words.hpp"

namespace tessera::cli {
namespace {

/// A command that needs no input must not wait for ever on a terminal, or on a pipe that it merely
/// inherited.
bool input_is_offered() {
  if (isatty(STDIN_FILENO) != 0) return false;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, 1000) > 0) return (input.revents & POLLNVAL) == 0;
  print_note("tessera: nothing came on standard input within a second, so N takes its default");
  return false;
}

}  // namespace

bool ContestInput::is_standard_input() const {
  return arguments.empty() || (arguments.size() == 1 && arguments.front() == "-");
}

std::string ContestInput::text() const {
  if (is_standard_input()) return read_file("-", formats::max_contest_input_mebibytes);
  std::string lines;
  for (const std::string& argument : arguments) lines += argument + '\n';
  return lines;
}

std::uint64_t ContestInput::number_or(std::uint64_t fallback, std::uint64_t low,
                                      std::uint64_t high) const {
  if (arguments.empty() && !input_is_offered()) return fallback;
  return read([&](const std::string& bytes) {
    const formats::NumberList numbers = formats::read_list(bytes);
    if (numbers.empty() && arguments.empty()) return fallback;
    if (numbers.size() != 1) throw InputError("expected one number");
    return parse_number(std::to_string(numbers.front()), low, high);
  });
}

}  // namespace tessera::cli
