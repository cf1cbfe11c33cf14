#include "cli/grade/runner.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <filesystem>

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/grade/child.hpp"
#include "cli/io/files.hpp"

namespace tessera::cli {
namespace {

using grading::Run;

std::string make_temporary_folder() {
  std::string name =
      std::filesystem::absolute(std::filesystem::temp_directory_path()) / "tessera-grade-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw FileError(name, std::string("cannot create: ") + std::strerror(errno));
  }
  return name;
}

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
  poll(sources.data(), sources.size(), static_cast<int>(1000 * std::min(seconds, 1.0)) + 1);
}

}  // namespace

Runner::Runner(std::vector<std::string> command)
    : command_(std::move(command)), folder_(make_temporary_folder()) {
  command_.push_back(folder_ + "/pieces.txt");
}

Runner::~Runner() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Run Runner::run(const std::string& text, double timeout_seconds) {
  write_file(command_.back(), text);
  const Pipe out;
  const Pipe err;
  const auto start = std::chrono::steady_clock::now();
  Child child(command_, out.writer(), err.writer());

  // The run is over when the program ends, not when its pipes close: a child may hold them open.
  Run run;
  while (true) {
    if (signals_.stop_requested()) throw Interrupted{};
    const bool running = child.is_running();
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
    wait_for_news(out, err, signals_, timeout_seconds - run.seconds);
  }
  const int status = child.end();
  run.end = WIFSIGNALED(status) ? Run::End::signalled : Run::End::exited;
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  return run;
}

}  // namespace tessera::cli
