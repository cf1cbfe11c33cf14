#include <csignal>
#include <cstdio>
#include <exception>
#include <new>
#include <string>
#include <vector>

#include <fcntl.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"
#include "cli/parser.hpp"

namespace {

using namespace tessera::cli;

/// Left closed, its number would go to the next file opened, and what is printed would land there.
/// Writing to it still fails.
void occupy_if_closed(int descriptor) {
  if (fcntl(descriptor, F_GETFD) >= 0) return;
  const int placeholder = open("/dev/null", O_RDONLY);
  if (placeholder == descriptor) return;
  dup2(placeholder, descriptor);
  close(placeholder);
}

Exit run(const std::vector<std::string>& arguments) {
  try {
    const Exit exit = parse_and_run(all_commands(), arguments);
    flush_output();
    return exit;
  } catch (const Abandoned& abandoned) {
    print_note(std::string("incomplete: ") + abandoned.what());
    return Exit::cut_short;
  } catch (const FileError& error) {
    print_note(error.what());
  } catch (const std::bad_alloc&) {
    print_note("tessera: out of memory; the answer is incomplete");
    return Exit::cut_short;
  } catch (const std::exception& error) {
    print_note(std::string("tessera: ") + error.what());
  }
  return Exit::bad_input;
}

}  // namespace

int main(int argc, char** argv) {
  // A closed pipe ends the program quietly even if the parent ignores the signal, and a limit on
  // file size shows as a failed write.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  occupy_if_closed(STDOUT_FILENO);
  occupy_if_closed(STDERR_FILENO);
  const Exit exit = run({argv + 1, argv + argc});
  std::fflush(stdout);  // While the backstop can still end a write that blocks.
  end_watch();
  return static_cast<int>(exit);
}
