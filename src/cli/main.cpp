#include <csignal>
#include <exception>
#include <new>
#include <string>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/parser.hpp"

int main(int argc, char** argv) {
  using namespace tessera::cli;
  // A closed pipe ends the program quietly even if the parent ignores the signal, and a limit on
  // file size shows as a failed write.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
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
