#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "pack/model/cover.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// Takes a clause, as DIMACS literals with no closing 0. It may be empty.
using TakeClause = std::function<void(std::span<const int>)>;

struct CnfSize {
  int variables = 0;
  std::uint64_t clauses = 0;
};

/// The variable that is true when a solution has this row.
constexpr int variable_of(Row row) {
  return static_cast<int>(row) + 1;
}

/// States `cover`, each of whose rows is one copy, as clauses. The rows' variables settle all the
/// others, so there is one model for each solution. The supplies need not be narrowed. A count that
/// the area alone enforces is left out. Nullopt if `control` stops it.
std::optional<CnfSize> encode_cnf(const Cover& cover, const TakeClause& take,
                                  const Control& control);

}  // namespace tessera::pack
