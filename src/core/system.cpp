#include "core/system.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include <unistd.h>
#if defined(__linux__)
#include <sched.h>
#include <sys/prctl.h>
#endif
#if defined(__linux__) || defined(__APPLE__)
#include <sys/xattr.h>
#endif

namespace tessera {
namespace {

/// Empty if there is no such file. Not a stream, whose start-up the drop-in programs would feel.
std::string text_of(const std::string& path) {
  std::string text;
  std::FILE* file = std::fopen(path.c_str(), "re");
  if (file == nullptr) return text;
  std::array<char, 1024> buffer;
  while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file)) {
    text.append(buffer.data(), size);
  }
  std::fclose(file);
  return text;
}

/// The parts of `text` that each end in `end`.
std::vector<std::string> parts_of(const std::string& text, char end) {
  std::vector<std::string> parts;
  for (std::size_t at = 0, stop = 0; (stop = text.find(end, at)) != text.npos; at = stop + 1) {
    parts.push_back(text.substr(at, stop - at));
  }
  return parts;
}

/// The files hold a time and its period; without a quota, the time is "max" or -1.
std::optional<unsigned> quota_in(const std::string& folder, bool is_version_2) {
  const std::string text =
      is_version_2 ? text_of(folder + "/cpu.max")
                   : text_of(folder + "/cpu.cfs_quota_us") + text_of(folder + "/cpu.cfs_period_us");
  char* rest = nullptr;
  const long long time = std::strtoll(text.c_str(), &rest, 10);
  const long long period = std::strtoll(rest, nullptr, 10);
  if (time <= 0 || period <= 0) return std::nullopt;
  return static_cast<unsigned>(std::min((time - 1) / period + 1, 1LL << 20));
}

#if defined(__linux__)
constexpr auto list_attributes = flistxattr;
constexpr auto get_attribute = fgetxattr;
#elif defined(__APPLE__)
ssize_t list_attributes(int descriptor, char* names, std::size_t size) {
  return flistxattr(descriptor, names, size, 0);
}
ssize_t get_attribute(int descriptor, const char* name, void* value, std::size_t size) {
  return fgetxattr(descriptor, name, value, size, 0, 0);
}
#endif

}  // namespace

unsigned usable_cores() {
  unsigned cores = 0;
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
  if (cores == 0) cores = std::max(1U, std::thread::hardware_concurrency());
  static const std::optional<unsigned> quota = quota_of_cores();
  return std::min(cores, quota.value_or(cores));
}

std::optional<unsigned> quota_of_cores(const std::string& root) {
  std::optional<unsigned> least;
  // Each line is NUMBER:CONTROLLERS:GROUP, with no controllers in version 2.
  for (const std::string& line : parts_of(text_of(root + "/proc/self/cgroup"), '\n')) {
    const std::vector<std::string> fields = parts_of(line, ':');
    if (fields.size() < 2) continue;
    const bool is_version_2 = fields[1].empty();
    if (!is_version_2 && (',' + fields[1] + ',').find(",cpu,") == std::string::npos) continue;
    // A container may see only the top folder, which is then its own group's.
    std::string folder = root + (is_version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    std::string group = line.substr(fields[0].size() + fields[1].size() + 2);
    if (!group.ends_with('/')) group += '/';
    for (const std::string& name : parts_of(group, '/')) {
      folder += name + '/';
      const std::optional<unsigned> quota = quota_in(folder, is_version_2);
      if (quota && (!least || *quota < *least)) least = quota;
    }
  }
  return least;
}

void adopt_orphans() {
#if defined(__linux__)
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::vector<int> own_children() {
  std::vector<int> children;
  const std::string list = text_of("/proc/self/task/" + std::to_string(getpid()) + "/children");
  for (const std::string& id : parts_of(list, ' ')) children.push_back(std::stoi(id));
  return children;
}

bool lists_own_descriptors(const std::string& folder) {
  const std::string process = "/proc/" + std::to_string(getpid()) + '/';
  return folder == "/dev/fd" || (folder.starts_with(process) && folder.ends_with("/fd"));
}

std::map<std::string, std::string> extended_attributes([[maybe_unused]] int descriptor) {
  std::map<std::string, std::string> attributes;
#if defined(__linux__) || defined(__APPLE__)
  const auto fetch = [](auto call) {
    std::string bytes(std::max<ssize_t>(call(nullptr, 0), 0), '\0');
    bytes.resize(std::max<ssize_t>(call(bytes.data(), bytes.size()), 0));
    return bytes;
  };
  const std::string names = fetch(
      [&](char* bytes, std::size_t size) { return list_attributes(descriptor, bytes, size); });
  for (const std::string& name : parts_of(names, '\0')) {
    attributes[name] = fetch([&](char* bytes, std::size_t size) {
      return get_attribute(descriptor, name.c_str(), bytes, size);
    });
  }
#endif
  return attributes;
}

}  // namespace tessera
