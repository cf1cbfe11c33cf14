#pragma once

#include <vector>

#if defined(__x86_64__)
#define TESSERA_X86 1
/// Marks a function that may only be called when `best_isa()` is `Isa::avx2`.
#define TESSERA_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt,lzcnt")))
#else
#define TESSERA_X86 0
#endif

namespace tessera {

/// The instruction sets that kernels are built for. `avx2` includes BMI1, BMI2 and POPCNT.
enum class Isa { portable, avx2 };

/// The best that this processor has, or `portable` when the environment sets TESSERA_ISA=portable.
Isa best_isa();

/// All that this processor can run, for testing each against the others.
std::vector<Isa> available_isas();

}  // namespace tessera
