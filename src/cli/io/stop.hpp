#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>

// A signal or the time limit first asks the command to stop, so that it can write what it has. If
// it still runs a third of a second later, a backstop cleans up and exits with status 3.

namespace tessera::cli {

/// Starts to watch the time limit, SIGINT, SIGTERM, SIGHUP and SIGPIPE. Of the first three signals,
/// one that is ignored stays so.
void start_watch();

/// Calls off the backstop. After SIGHUP or SIGPIPE, the program dies of that signal here.
void end_watch();

/// Counts from now, for the whole process. Call it before `start_watch`.
void set_time_limit(double seconds);
std::optional<std::chrono::steady_clock::time_point> time_limit();

/// Does what SIGINT does. Safe in a signal handler.
void request_stop();

/// For `Control::stop`.
const std::atomic<bool>& stop_flag();
bool stop_requested();

/// True after a signal, as opposed to the time limit.
bool was_interrupted();

/// True once a write has met a pipe that nobody reads, after which the program ends quietly.
bool pipe_is_broken();

/// Abandons a command, which exits with status 3. `what()` is the cause.
class Abandoned : public std::runtime_error {
 public:
  Abandoned();
};

void abandon_if_stopped();

/// While one lives, the backstop waits, unless a further signal insists. For work that is known to
/// stop soon and has something to save.
class Reprieve {
 public:
  Reprieve();
  ~Reprieve();
  Reprieve(const Reprieve&) = delete;
  Reprieve& operator=(const Reprieve&) = delete;
};

/// Keeps the backstop out of a short step that must not be left half done.
[[nodiscard]] std::unique_lock<std::recursive_mutex> lock_out_backstop();

/// While one lives, the backstop calls `action` before it exits, the newest first. It does so on
/// its own thread: change what `action` reads only under `lock_out_backstop`.
class Cleanup {
 public:
  explicit Cleanup(std::function<void()> action);
  ~Cleanup();
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;

 private:
  std::list<std::function<void()>>::iterator entry_;
};

}  // namespace tessera::cli
