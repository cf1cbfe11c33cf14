#pragma once

#include <csignal>
#include <utility>
#include <vector>

#include "cli/io/files.hpp"

namespace tessera::cli {

/// A pipe that other programs do not inherit, and whose reading end never blocks.
class Pipe {
 public:
  Pipe();

  [[nodiscard]] int reader() const { return reader_.number(); }
  [[nodiscard]] int writer() const { return writer_.number(); }

 private:
  Descriptor reader_;
  Descriptor writer_;
};

/// While one lives, the end of a child can be waited for with `poll`, and SIGHUP and SIGQUIT ask
/// this program to stop as SIGINT does.
class SignalWatch {
 public:
  SignalWatch();
  ~SignalWatch();
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;

  /// Readable once a child has ended, until `forget_wakeups`.
  [[nodiscard]] int descriptor() const { return wakeups_.reader(); }
  void forget_wakeups() const;

 private:
  Pipe wakeups_;
  std::vector<std::pair<int, struct sigaction>> previous_;
};

}  // namespace tessera::cli
