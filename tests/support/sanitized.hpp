#pragma once

namespace tessera::test {

/// Sanitizers make a test some ten times slower, so the longest then do fewer of their rounds.
#ifdef TESSERA_SANITIZED
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

}  // namespace tessera::test
