#pragma once

namespace tessera::test {

/// Under a sanitizer or an emulator a test is some ten times slower.
#ifdef TESSERA_SLOW_TESTS
inline constexpr bool slowed = true;
#else
inline constexpr bool slowed = false;
#endif

/// How many rounds a long test does: the usual number, or a quarter of it when slowed.
constexpr int rounds(int usual) {
  return slowed ? (usual + 3) / 4 : usual;
}

}  // namespace tessera::test
