#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

// All that the project asks of the operating system beyond POSIX. Where a system cannot tell or do
// a thing, each function says what happens instead.

namespace tessera {

/// The cores that this process may keep busy: within its affinity and its quota where the system
/// has those, and otherwise all.
unsigned usable_cores();

/// The least processor quota of this process's control groups and their parents, in cores, rounded
/// up. /proc and /sys are looked for under `root`.
std::optional<unsigned> quota_of_cores(const std::string& root = "");

/// Makes this process the parent of its orphaned descendants, so that one that has left its process
/// group can still be found. Does nothing outside Linux.
void adopt_orphans();

/// The process ids of the main thread's children; empty outside Linux.
std::vector<int> own_children();

/// True if `folder`, a path without links, is where this process's open descriptors are named.
bool lists_own_descriptors(const std::string& folder);

/// An open file's extended attributes by name, which on Linux include its access list.
std::map<std::string, std::string> extended_attributes(int descriptor);

}  // namespace tessera
