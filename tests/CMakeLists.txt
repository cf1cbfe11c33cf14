find_package(GTest REQUIRED)

# Tests spend their time in the library, and compile far faster without optimisation.
function(tessera_configure_test target)
  tessera_configure(${target})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -O0)
endfunction()

tessera_sources(sources support)
add_library(test_support STATIC ${sources})
tessera_configure_test(test_support)
tessera_precompile(test_support <filesystem> <fmt/format.h> <gmock/gmock.h> <nlohmann/json.hpp>)
target_link_libraries(test_support PUBLIC
  tessera_io tessera GTest::gtest_main GTest::gmock fmt::fmt nlohmann_json::nlohmann_json)

# One test program a folder. In it, a file that is not *_test.cpp is a naive twin or a checker:
# those run long, so they are optimised.
include(GoogleTest)
foreach(folder core geometry square pack sudoku contest grading formats render cli)
  tessera_sources(sources ${folder})
  if(NOT sources)
    continue()
  endif()
  add_executable(${folder}_tests ${sources})
  tessera_configure_test(${folder}_tests)
  target_precompile_headers(${folder}_tests REUSE_FROM test_support)
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${folder}_tests PRIVATE test_support)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES LABELS ${folder} TIMEOUT 300)
endforeach()
add_dependencies(cli_tests tessera_cli manual tetrisoptimizre tetris-optimizer fillit)
if(TESSERA_SANITIZE)
  target_compile_definitions(cli_tests PRIVATE TESSERA_SANITIZED)
endif()

add_subdirectory(fuzz)
