#include "cli/grade/child.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <filesystem>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/system.hpp"

extern char** environ;

namespace tessera::cli {
namespace {

void end_children_except(std::vector<pid_t> spared) {
  // Each one that ends hands its own children on to this process.
  for (bool found = true; found;) {
    found = false;
    for (const pid_t child : own_children()) {
      if (std::find(spared.begin(), spared.end(), child) != spared.end()) continue;
      found = true;
      if (kill(child, SIGKILL) != 0 || waitpid(child, nullptr, 0) < 0) spared.push_back(child);
    }
  }
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1, nullptr);
  std::transform(words.begin(), words.end(), pointers.begin(),
                 [](std::string& word) { return word.data(); });
  return pointers;
}

/// As after `cd`: a Makefile takes PWD on trust.
std::vector<std::string> environment_in(const std::string& folder) {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable)
    variables.emplace_back(*variable);
  if (folder.empty()) return variables;
  std::error_code error;
  const std::filesystem::path path = std::filesystem::canonical(folder, error);
  if (error || !std::filesystem::is_directory(path, error)) {
    throw CannotRun(folder, "cannot enter: " + (error ? error.message() : "it is not a folder"));
  }
  std::erase_if(variables,
                [](const std::string& variable) { return variable.starts_with("PWD="); });
  variables.push_back("PWD=" + path.string());
  return variables;
}

pid_t spawn(Program& program, int out, int err) {
  std::vector<std::string> variables = environment_in(program.folder);
  const std::vector<char*> environment = pointers_to(variables);
  const std::vector<char*> words = pointers_to(program.command);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, out, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, err, STDERR_FILENO);
  if (!program.folder.empty())
    posix_spawn_file_actions_addchdir_np(&streams, program.folder.c_str());

  sigset_t every_signal;
  sigfillset(&every_signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  posix_spawnattr_setpgroup(&attributes, 0);
  posix_spawnattr_setsigdefault(&attributes, &every_signal);

  pid_t id = 0;
  const int error =
      posix_spawnp(&id, words[0], &streams, &attributes, words.data(), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw CannotRun(words[0], std::string("cannot run: ") + std::strerror(error));
  return id;
}

}  // namespace

Child::Child(Program program, int out, int err) : bystanders_(own_children()) {
  adopt_orphans();
  const auto lock = lock_out_backstop();
  id_ = spawn(program, out, err);
}

bool Child::is_running() const {
  const auto lock = lock_out_backstop();
  // Left unreaped, the program keeps its number, which is also its group's, from being reused.
  siginfo_t ended{};
  return waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0;
}

int Child::end() {
  const auto lock = lock_out_backstop();
  if (id_ == 0) return status_;
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // It may have left its own group.
  waitpid(id_, &status_, 0);
  id_ = 0;
  end_children_except(bystanders_);
  return status_;
}

}  // namespace tessera::cli
