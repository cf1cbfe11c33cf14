#include "core/cpu.hpp"

#include <cstdlib>
#include <string_view>

namespace tessera {
namespace {

bool portable_is_forced() {
  const char* asked = std::getenv("TESSERA_ISA");
  return asked != nullptr && std::string_view(asked) == "portable";
}

}  // namespace

Isa best_isa() {
  static const Isa best = portable_is_forced() ? Isa::portable : available_isas().back();
  return best;
}

std::vector<Isa> available_isas() {
  std::vector<Isa> sets{Isa::portable};
#if TESSERA_X86
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    sets.push_back(Isa::avx2);
  }
#endif
  return sets;
}

}  // namespace tessera
