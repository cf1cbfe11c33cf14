# Libraries for the engines' tests on Arm. Debian's own Arm packages would have the host add an
# architecture and upgrade its C library. These tests call nothing of pugixml or zlib.
foreach(package fmt nlohmann_json pugixml ZLIB)
  add_library(${package}::${package} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

set(INSTALL_GTEST OFF CACHE BOOL "")
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
