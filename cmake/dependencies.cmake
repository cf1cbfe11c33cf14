find_package(Threads REQUIRED)
if(TESSERA_MINIMAL)
  return()
endif()

# A project that embeds this one may have brought its own.
foreach(package fmt nlohmann_json pugixml ZLIB)
  if(NOT TARGET ${package}::${package})
    find_package(${package} REQUIRED)
  endif()
endforeach()
# Used header-only, so that they also reach WebAssembly.
find_path(TESSERA_TOML_HEADERS toml++/toml.h REQUIRED)
find_path(TESSERA_BOOST_HEADERS boost/multiprecision/cpp_int.hpp REQUIRED)
add_library(tessera_headers INTERFACE IMPORTED)
target_include_directories(tessera_headers INTERFACE ${TESSERA_TOML_HEADERS} ${TESSERA_BOOST_HEADERS})

# It ships no CMake package. The archive is preferred, as loading a library slows every start.
if(TESSERA_CADICAL)
  find_path(TESSERA_CADICAL_HEADERS cadical.hpp)
  find_library(TESSERA_CADICAL_LIBRARY NAMES libcadical.a cadical)
  if(NOT TESSERA_CADICAL_HEADERS OR NOT TESSERA_CADICAL_LIBRARY)
    message(STATUS "CaDiCaL was not found: solve will be slower to rule out some puzzles")
    set(TESSERA_CADICAL OFF)
  endif()
endif()

if(TESSERA_PROGRAMS)
  find_package(CLI11 REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
endif()
