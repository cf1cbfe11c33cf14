#include "support/program.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <sys/wait.h>
#include <unistd.h>

namespace tessera::test {

namespace fs = std::filesystem;

Outcome run(const std::string& command, const std::string& input) {
  const fs::path programs = fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "bin";
  const Scratch scratch;
  const std::string line = "PATH='" + programs.string() + "':\"$PATH\" bash '" +
                           scratch.write("command", command + "\n") + "' <'" +
                           scratch.write("in", input) + "' >'" + scratch.path("out") + "' 2>'" +
                           scratch.path("err") + "'";
  // NOLINTNEXTLINE(bugprone-command-processor): the command is a test's own line of shell.
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          contents(scratch.path("out")), contents(scratch.path("err"))};
}

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "tessera-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot create " + name);
  folder_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::path(const std::string& name) const {
  return folder_ / name;
}

std::string Scratch::write(const std::string& name, const std::string& bytes) const {
  std::FILE* file = std::fopen(path(name).c_str(), "wb");
  const bool written =
      file != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (file == nullptr || std::fclose(file) != 0 || !written)
    throw std::runtime_error("cannot write " + name);
  return path(name);
}

std::string contents(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return bytes.str();
}

std::optional<fs::path> outside_data(const std::string& name) {
  const char* folder = std::getenv("TESSERA_DATA");
  fs::path path = fs::path(folder != nullptr ? folder : "../shared/data") / name;
  if (!fs::exists(path)) return std::nullopt;
  return path;
}

}  // namespace tessera::test
