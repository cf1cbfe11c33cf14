file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
set(libraries fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)

if(NOT TESSERA_FUZZ)
  # Gives the linters the targets' compile commands.
  add_library(fuzz_objects OBJECT EXCLUDE_FROM_ALL fuzz.cpp ${fuzzers})
  tessera_configure(fuzz_objects)
  target_link_libraries(fuzz_objects PRIVATE ${libraries})
  return()
endif()

if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "TESSERA_FUZZ needs clang, which has libFuzzer")
endif()

# Only the readers report their coverage: the searches would be too slow for the tests, which share
# this build of the library.
foreach(module plain_formats formats geometry grading)
  target_compile_options(tessera_${module} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

add_library(fuzz_support OBJECT fuzz.cpp)
tessera_configure(fuzz_support)
target_compile_options(fuzz_support PUBLIC -fsanitize=fuzzer-no-link)
target_link_libraries(fuzz_support PUBLIC tessera ${libraries})

add_custom_target(fuzzers)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  tessera_configure(${name})
  target_link_libraries(${name} PRIVATE fuzz_support -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
