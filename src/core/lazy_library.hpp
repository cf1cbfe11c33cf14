#pragma once

#include <stdexcept>
#include <string>

#include <dlfcn.h>

namespace tessera {

/// The address of a function in a shared library, or in one that it needs.
inline void* find_in_library(const char* library, const char* function) {
  void* handle = dlopen(library, RTLD_LAZY);
  void* address = handle == nullptr ? nullptr : dlsym(handle, function);
  if (address != nullptr) return address;
  throw std::runtime_error(std::string("a library cannot be loaded: ") + dlerror());
}

}  // namespace tessera

/// Hides a C function behind a twin that loads its library at the first call. Large libraries take
/// longer to load than most runs do, so the program is not linked to them.
#define TESSERA_LAZY_FUNCTION(library, name)                                    \
  inline constexpr auto name = [](auto... arguments) {                          \
    static const auto function =                                                \
        reinterpret_cast<decltype(&::name)>(find_in_library((library), #name)); \
    return function(arguments...);                                              \
  }
