#pragma once

#include <string>

#include "tessera/error.hpp"

namespace tessera::formats {

/// What `merge_shards` throws when one file is at fault.
class ShardError : public InputError {
 public:
  ShardError(const std::string& file, const std::string& fault)
      : InputError(file + ": " + fault), name(file), cause(fault) {}

  std::string name;
  std::string cause;
};

}  // namespace tessera::formats
