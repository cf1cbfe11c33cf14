if(NOT TARGET GTest::gmock)
  find_package(GTest REQUIRED)
endif()

# Tests spend their time in the library, and compile far faster without optimisation.
function(tessera_configure_test target)
  tessera_configure(${target})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -O0)
  if(TESSERA_SANITIZE)
    target_compile_definitions(${target} PRIVATE TESSERA_SANITIZED)
  endif()
endfunction()

tessera_sources(sources support)
add_library(test_support STATIC ${sources})
tessera_configure_test(test_support)
tessera_precompile(test_support <filesystem> <fmt/format.h> <gmock/gmock.h> <nlohmann/json.hpp>)
target_link_libraries(test_support PUBLIC $<TARGET_NAME_IF_EXISTS:tessera_io>
  tessera GTest::gtest_main GTest::gmock fmt::fmt nlohmann_json::nlohmann_json)

# The engines' tests need the library alone.
set(folders core geometry square pack assembly design sudoku contest)
if(TESSERA_PROGRAMS)
  list(APPEND folders grading formats render cli released)
endif()

# ThreadSanitizer has nothing to find in other tests, so their files are not even compiled.
if(TESSERA_SANITIZE STREQUAL thread)
  set(filter "*Thread*:*Stop*")
endif()
function(keep_threaded list)
  foreach(source ${${list}})
    file(STRINGS ${source} threaded REGEX "^TEST.*(Thread|Stop)")
    if(source MATCHES "_test\\.cpp$" AND NOT threaded)
      list(REMOVE_ITEM ${list} ${source})
    endif()
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# One test program a folder. In it, a file that is not *_test.cpp is a naive twin or a checker:
# those run long, so they are optimised.
include(GoogleTest)
foreach(folder ${folders})
  tessera_sources(sources ${folder})
  if(filter)
    keep_threaded(sources)
  endif()
  if(NOT sources MATCHES "_test\\.cpp")
    continue()
  endif()
  if(folder STREQUAL design)
    list(APPEND sources pack/naive.cpp pack/naive_space.cpp pack/random_puzzle.cpp pack/random_grid_puzzle.cpp)
  endif()
  add_executable(${folder}_tests ${sources})
  tessera_configure_test(${folder}_tests)
  target_precompile_headers(${folder}_tests REUSE_FROM test_support)
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${folder}_tests PRIVATE test_support)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER ${filter}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES LABELS ${folder} TIMEOUT 300)
  if(folder MATCHES "cli|released")
    add_dependencies(${folder}_tests tessera_cli manual tetrisoptimizre tetris-optimizer fillit)
  endif()
endforeach()

# Clipper checks the outlines for a laser cutter.
if(TARGET render_tests)
  find_library(TESSERA_CLIPPER polyclipping REQUIRED)
  target_link_libraries(render_tests PRIVATE ${TESSERA_CLIPPER})
endif()
