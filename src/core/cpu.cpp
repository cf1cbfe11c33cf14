#include "core/cpu.hpp"

#include <cstdlib>
#include <string_view>

namespace tessera {
namespace {

bool has_avx2() {
#if TESSERA_X86
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

bool portable_is_forced() {
  const char* asked = std::getenv("TESSERA_ISA");
  return asked != nullptr && std::string_view(asked) == "portable";
}

}  // namespace

Isa best_isa() {
  static const Isa best = has_avx2() && !portable_is_forced() ? Isa::avx2 : Isa::portable;
  return best;
}

std::vector<Isa> available_isas() {
  if (has_avx2()) return {Isa::portable, Isa::avx2};
  return {Isa::portable};
}

}  // namespace tessera
