#include "cli/grade/signals.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "cli/io/stop.hpp"

namespace tessera::cli {
namespace {

std::atomic<int> wakeup_descriptor = -1;

void note_signal(int signal) {
  const int saved_errno = errno;
  if (signal != SIGCHLD) request_stop();
  // If the pipe is full, a wakeup is already waiting.
  [[maybe_unused]] const ssize_t written = write(wakeup_descriptor, "", 1);
  errno = saved_errno;
}

/// Takes a descriptor past the standard three, which the user may have closed.
int for_this_process(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (moved < 0) throw std::system_error(errno, std::generic_category(), "cannot keep a pipe");
  close(descriptor);
  return moved;
}

}  // namespace

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
  }
  reader_ = Descriptor(for_this_process(ends[0]));
  writer_ = Descriptor(for_this_process(ends[1]));
  fcntl(reader(), F_SETFL, O_NONBLOCK);
}

SignalWatch::SignalWatch() {
  fcntl(wakeups_.writer(), F_SETFL, O_NONBLOCK);
  wakeup_descriptor = wakeups_.writer();
  struct sigaction action {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGCHLD, SIGQUIT, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (signal == SIGCHLD || before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
    previous_.emplace_back(signal, before);
  }
}

SignalWatch::~SignalWatch() {
  for (const auto& [signal, before] : previous_) sigaction(signal, &before, nullptr);
}

void SignalWatch::forget_wakeups() const {
  std::array<char, 64> wakeups;
  while (read(descriptor(), wakeups.data(), wakeups.size()) > 0) continue;
}

}  // namespace tessera::cli
