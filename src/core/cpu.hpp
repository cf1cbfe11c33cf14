#pragma once

#include <type_traits>
#include <vector>

#if defined(__x86_64__)
#define TESSERA_X86 1
/// Marks a function that may only be called when `best_isa()` is `Isa::avx2`.
#define TESSERA_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt,lzcnt")))
#else
#define TESSERA_X86 0
#endif

// A kernel is written once and compiled for each instruction set, so all that it calls must be
// inlined. A call would also pass vectors one way with AVX2 and another way without.
#ifndef TESSERA_INLINE
#define TESSERA_INLINE [[gnu::always_inline]] inline
#endif
#define TESSERA_INLINE_LAMBDA __attribute__((always_inline))

namespace tessera {

/// The instruction sets that kernels are built for. `avx2` includes BMI1, BMI2 and POPCNT.
/// A set exists only on its own architecture, so no value is without a kernel.
enum class Isa {
  portable,
#if TESSERA_X86
  avx2,
#endif
};

template <Isa Set>
using IsaTag = std::integral_constant<Isa, Set>;

/// Calls `kernel` with the tag of `isa`. Kernels are overloaded on the tag, so a set that one of
/// them lacks does not compile.
template <class Kernel>
TESSERA_INLINE decltype(auto) dispatch(Isa isa, Kernel&& kernel) {
  switch (isa) {
    case Isa::portable:
      break;
#if TESSERA_X86
    case Isa::avx2:
      return kernel(IsaTag<Isa::avx2>{});
#endif
  }
  return kernel(IsaTag<Isa::portable>{});
}

/// The best that this processor has, or `portable` when the environment sets TESSERA_ISA=portable.
Isa best_isa();

/// All that this processor can run, the best last.
std::vector<Isa> available_isas();

}  // namespace tessera
