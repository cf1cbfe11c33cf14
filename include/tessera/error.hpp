#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace tessera {

/// Bad input, or input past a stated limit. `what()` is a sentence for the user.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, std::size_t line = 0)
      : std::runtime_error(cause), line_(line) {}

  /// The line of the text at fault, from 1; 0 when no one line is.
  [[nodiscard]] std::size_t line() const noexcept { return line_; }

 private:
  std::size_t line_;
};

}  // namespace tessera
