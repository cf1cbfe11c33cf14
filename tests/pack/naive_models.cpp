#include "pack/naive_models.hpp"

#include <algorithm>
#include <cstdlib>

namespace tessera::test {
namespace {

using Clauses = std::vector<std::vector<int>>;

/// Sets what the clauses force; a value is 1, -1 or 0 for unset. False if one is broken.
bool propagate(const Clauses& clauses, std::vector<int>& values) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const std::vector<int>& clause : clauses) {
      int possible = 0;
      int last = 0;
      for (const int literal : clause) {
        if (values[std::abs(literal)] * literal < 0) continue;
        ++possible;
        last = literal;
      }
      if (possible == 0) return false;
      if (possible > 1 || values[std::abs(last)] != 0) continue;
      values[std::abs(last)] = last > 0 ? 1 : -1;
      changed = true;
    }
  }
  return true;
}

std::uint64_t models_from(const Clauses& clauses, std::vector<int> values) {
  if (!propagate(clauses, values)) return 0;
  const auto unset = std::find(values.begin() + 1, values.end(), 0);
  if (unset == values.end()) return 1;
  *unset = 1;
  const std::uint64_t if_true = models_from(clauses, values);
  *unset = -1;
  return if_true + models_from(clauses, values);
}

}  // namespace

std::uint64_t naive_models(const Clauses& clauses, int variables) {
  return models_from(clauses, std::vector<int>(variables + 1));
}

}  // namespace tessera::test
