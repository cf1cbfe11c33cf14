#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "pack/search/tree/tree.hpp"

namespace tessera::pack {

/// Decides which of a tree's solutions are wanted. Each walker has its own.
class Sieve {
 public:
  virtual ~Sieve() = default;

  /// What the solution with these rows counts for; 0 if it is not wanted. Throws Stopped.
  virtual int weigh(const Opening& opening, std::vector<Row> rows) = 0;

  /// Of its own searches.
  [[nodiscard]] virtual std::uint64_t nodes() const = 0;
};

/// May be called on several threads at once.
using MakeSieve = std::function<std::unique_ptr<Sieve>()>;

}  // namespace tessera::pack
