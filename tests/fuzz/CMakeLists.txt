file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)

# Any compiler can at least keep the targets in step with the readers.
if(NOT TESSERA_FUZZ)
  add_library(fuzz_objects OBJECT fuzz.cpp ${fuzzers})
  tessera_configure_test(fuzz_objects)
  target_link_libraries(fuzz_objects PRIVATE fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)
  return()
endif()

if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "TESSERA_FUZZ needs clang, which has libFuzzer")
endif()

# The readers and the little that they call, instrumented. The searches would triple the build.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${src}/formats/*.cpp ${src}/geometry/*.cpp)
add_library(fuzzed_readers STATIC fuzz.cpp ${readers} ${src}/contest/sim.cpp
  ${src}/grading/submission.cpp ${src}/pack/counting/big_count.cpp ${src}/pack/model/validate.cpp
  ${src}/square/shapes.cpp ${src}/sudoku/grid.cpp)
tessera_configure(fuzzed_readers)
target_compile_definitions(fuzzed_readers PUBLIC _GLIBCXX_ASSERTIONS)
target_compile_options(fuzzed_readers PUBLIC -O1 -gline-tables-only -fsanitize=fuzzer-no-link)
target_link_libraries(fuzzed_readers PUBLIC
  fmt::fmt tessera_headers nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)

add_custom_target(fuzzers)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  tessera_configure(${name})
  target_link_libraries(${name} PRIVATE fuzzed_readers -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
