#pragma once

#include <filesystem>
#include <optional>
#include <string>

// Tests run in the project's root folder, so "examples/sample.txt" is found as it is.

namespace tessera::test {

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;
};

/// Runs a shell command as a user would, with this build's programs first on the PATH.
Outcome run(const std::string& command, const std::string& input = "");

/// A folder that is removed with the object.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] std::string path(const std::string& name) const;

  /// Writes a file and returns its path.
  std::string write(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path folder_;
};

std::string contents(const std::filesystem::path& file);

/// A file or folder of other people's test data, which the project does not ship; nullopt when it
/// is absent. It is looked for under $TESSERA_DATA, or else ../shared/data.
std::optional<std::filesystem::path> outside_data(const std::string& name);

}  // namespace tessera::test
