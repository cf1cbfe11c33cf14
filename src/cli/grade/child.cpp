#include "cli/grade/child.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fstream>
#include <iterator>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cli/io/files.hpp"

extern char** environ;

namespace tessera::cli {
namespace {

/// Makes this process the parent of its orphaned descendants, so that one that has left its
/// process group can still be found.
void adopt_orphans() {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/// Empty where the system does not tell.
std::vector<pid_t> own_children() {
  std::ifstream list("/proc/self/task/" + std::to_string(getpid()) + "/children");
  return {std::istream_iterator<pid_t>(list), {}};
}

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

pid_t spawn(std::vector<std::string>& command, int out, int err) {
  std::vector<char*> words(command.size() + 1, nullptr);
  std::transform(command.begin(), command.end(), words.begin(),
                 [](std::string& word) { return word.data(); });

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, out, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, err, STDERR_FILENO);

  sigset_t every_signal;
  sigfillset(&every_signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  posix_spawnattr_setpgroup(&attributes, 0);
  posix_spawnattr_setsigdefault(&attributes, &every_signal);

  pid_t id = 0;
  const int error = posix_spawnp(&id, words[0], &streams, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw FileError(command[0], std::string("cannot run: ") + std::strerror(error));
  return id;
}

}  // namespace

Child::Child(std::vector<std::string> command, int out, int err) : bystanders_(own_children()) {
  adopt_orphans();
  id_ = spawn(command, out, err);
}

bool Child::is_running() const {
  // Left unreaped, the program keeps its number, which is also its group's, from being reused.
  siginfo_t ended{};
  return waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0;
}

int Child::end() {
  if (id_ == 0) return status_;
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // It may have left its own group.
  waitpid(id_, &status_, 0);
  id_ = 0;
  end_children_except(bystanders_);
  return status_;
}

}  // namespace tessera::cli
