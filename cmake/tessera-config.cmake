# The library is static, so a program that links it links these too.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(ZLIB)
foreach(tessera_dependency fmt pugixml)
  if(NOT TARGET ${tessera_dependency}::${tessera_dependency})
    find_dependency(${tessera_dependency})
  endif()
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/tessera-targets.cmake)
