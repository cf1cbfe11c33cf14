#include "cli/grade/runner.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <filesystem>

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/io/files.hpp"
#include "cli/io/stop.hpp"

namespace tessera::cli {
namespace {

using grading::Run;

/// A signal that comes just before the wait, or to another thread, does not end it.
constexpr double longest_wait_seconds = 0.05;

/// One for each run, so that what a solver does to its file cannot reach the next.
class TemporaryFolder {
 public:
  TemporaryFolder() {
    const auto lock = lock_out_backstop();
    std::string name =
        std::filesystem::absolute(std::filesystem::temp_directory_path()) / "tessera-grade-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
      throw FileError(name, std::string("cannot create: ") + std::strerror(errno));
    }
    path_ = name;
  }
  ~TemporaryFolder() { remove(); }

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  void remove() const {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::string path_;
  Cleanup cleanup_{[this] { remove(); }};
};

/// Appends what is waiting in `pipe`, stopping soon after the cap.
void collect(const Pipe& pipe, std::string& text) {
  std::array<char, 16384> buffer;
  while (text.size() <= max_solver_output_bytes) {
    const ssize_t size = read(pipe.reader(), buffer.data(), buffer.size());
    if (size <= 0) return;
    text.append(buffer.data(), static_cast<std::size_t>(size));
  }
}

void wait_for_news(const Pipe& out, const Pipe& err, const SignalWatch& signals, double seconds) {
  std::array<pollfd, 3> sources = {
      {{out.reader(), POLLIN, 0}, {err.reader(), POLLIN, 0}, {signals.descriptor(), POLLIN, 0}}};
  poll(sources.data(), sources.size(),
       static_cast<int>(1000 * std::min(seconds, longest_wait_seconds)) + 1);
}

}  // namespace

Run run_solver(Program program, const std::string& text, double timeout_seconds,
               const SignalWatch& signals) {
  abandon_if_stopped();
  const TemporaryFolder folder;
  program.command.push_back(folder.path() + "/pieces.txt");
  write_file(program.command.back(), text);
  const Pipe out;
  const Pipe err;
  const auto start = std::chrono::steady_clock::now();
  Child child(std::move(program), out.writer(), err.writer());

  // The run is over when the program ends, not when its pipes close: a child may hold them open.
  Run run;
  while (true) {
    signals.forget_wakeups();
    const bool running = child.is_running();
    abandon_if_stopped();
    run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    collect(out, run.out);
    collect(err, run.err);
    if (run.out.size() + run.err.size() > max_solver_output_bytes) {
      run.end = Run::End::flooded;
      return run;
    }
    if (!running) break;
    if (run.seconds >= timeout_seconds) {
      run.end = Run::End::timed_out;
      return run;
    }
    wait_for_news(out, err, signals, timeout_seconds - run.seconds);
  }
  const int status = child.end();
  run.end = WIFSIGNALED(status) ? Run::End::signalled : Run::End::exited;
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  return run;
}

}  // namespace tessera::cli
