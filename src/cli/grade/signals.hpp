#pragma once

#include <csignal>
#include <utility>
#include <vector>

namespace tessera::cli {

/// A pipe that other programs do not inherit, and whose reading end never blocks.
class Pipe {
 public:
  Pipe();
  ~Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  [[nodiscard]] int reader() const { return reader_; }
  [[nodiscard]] int writer() const { return writer_; }

 private:
  int reader_ = -1;
  int writer_ = -1;
};

/// While one lives, the signals that would end this program only ask it to stop, so that it can end
/// its children and remove its files first.
class SignalWatch {
 public:
  SignalWatch();
  /// Ends the program quietly if its output was closed meanwhile.
  ~SignalWatch();
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;

  /// Readable once one of those signals has come, or a child has ended.
  [[nodiscard]] int descriptor() const { return wakeups_.reader(); }

  /// Also empties `descriptor()`.
  [[nodiscard]] bool stop_requested() const;

 private:
  Pipe wakeups_;
  std::vector<std::pair<int, struct sigaction>> previous_;
};

}  // namespace tessera::cli
