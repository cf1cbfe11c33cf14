#include <csignal>
#include <exception>
#include <new>
#include <string>

#include <fcntl.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/parser.hpp"

namespace {

/// Left closed, its number would go to the next file opened, and what is printed would land there.
/// Writing to it still fails.
void occupy_if_closed(int descriptor) {
  if (fcntl(descriptor, F_GETFD) >= 0) return;
  const int placeholder = open("/dev/null", O_RDONLY);
  if (placeholder == descriptor) return;
  dup2(placeholder, descriptor);
  close(placeholder);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace tessera::cli;
  // A closed pipe ends the program quietly even if the parent ignores the signal, and a limit on
  // file size shows as a failed write.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  occupy_if_closed(STDOUT_FILENO);
  occupy_if_closed(STDERR_FILENO);
  try {
    const Exit exit = parse_and_run(all_commands(), {argv + 1, argv + argc});
    flush_output();
    return static_cast<int>(exit);
  } catch (const FileError& error) {
    print_note(error.what());
  } catch (const std::bad_alloc&) {
    print_note("tessera: out of memory; the answer is incomplete");
    return static_cast<int>(Exit::cut_short);
  } catch (const std::exception& error) {
    print_note(std::string("tessera: ") + error.what());
  }
  return static_cast<int>(Exit::bad_input);
}
