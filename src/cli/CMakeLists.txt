tessera_sources(io_sources io)
add_library(tessera_io STATIC ${io_sources})
tessera_configure(tessera_io)

# Most files are solved in less time than the dynamic loader takes, so link statically if we can.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_LINK_OPTIONS -static)
check_cxx_source_compiles("#include <string>\nint main() { return std::stoi(\"0\"); }" TESSERA_CAN_LINK_STATIC)
unset(CMAKE_REQUIRED_LINK_OPTIONS)

add_library(tessera_drop_in STATIC drop_in/drop_in.cpp)
tessera_configure(tessera_drop_in)
target_link_libraries(tessera_drop_in PUBLIC tessera_io tessera_main_job)
foreach(program tetrisoptimizre tetris-optimizer fillit)
  string(REPLACE "-" "_" file ${program})
  add_executable(${program} drop_in/${file}.cpp)
  tessera_configure(${program})
  target_link_libraries(${program} PRIVATE tessera_drop_in)
  if(TESSERA_CAN_LINK_STATIC AND NOT TESSERA_SANITIZE)
    target_link_options(${program} PRIVATE -static)
  endif()
endforeach()

if(TESSERA_MINIMAL)
  return()
endif()

# cairo and Pango are loaded by the first PNG or PDF (core/lazy_library.hpp), and not linked.
tessera_sources(sources ../render/cairo)
add_library(tessera_cairo STATIC ${sources})
tessera_configure(tessera_cairo)
tessera_is_not_hot(tessera_cairo)
target_include_directories(tessera_cairo SYSTEM PRIVATE ${pango_INCLUDE_DIRS})
target_compile_definitions(tessera_cairo PRIVATE
  TESSERA_PANGO_LIBRARY="${pango_LIBDIR}/libpangocairo-1.0.$<IF:$<PLATFORM_ID:Darwin>,0.dylib,so.0>")
target_link_libraries(tessera_cairo PRIVATE tessera fmt::fmt ${CMAKE_DL_LIBS})

tessera_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/cli/(\\./)?(drop_in/|io/|manual/|main\\.cpp$)")
add_library(tessera_commands STATIC ${sources})
tessera_configure(tessera_commands)
tessera_precompile(tessera_commands <fmt/format.h> <nlohmann/json.hpp>)
target_link_libraries(tessera_commands PUBLIC
  tessera_io tessera CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml tessera_cairo)
# lib3mf is loaded in the same way, by the first 3MF.
target_include_directories(tessera_commands SYSTEM PRIVATE ${lib3mf_INCLUDE_DIRS})
# No hot loop lives here, and the flag parser takes twice as long to compile at -O3.
target_compile_options(tessera_commands PUBLIC $<$<CONFIG:Release>:-O1>)
tessera_is_not_hot(tessera_commands)

add_executable(tessera_cli main.cpp)
tessera_configure(tessera_cli)
set_target_properties(tessera_cli PROPERTIES OUTPUT_NAME tessera)
target_link_libraries(tessera_cli PRIVATE tessera_commands)

# The man pages and the completions are written from the commands' own descriptions.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  return()
endif()
set(manual ${PROJECT_BINARY_DIR}/manual)
tessera_sources(sources manual)
add_executable(write_manual ${sources})
tessera_configure(write_manual)
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${manual})
target_link_libraries(write_manual PRIVATE tessera_commands)
add_custom_command(OUTPUT ${manual}/tessera.1
  COMMAND write_manual DEPENDS write_manual WORKING_DIRECTORY ${manual})
add_custom_target(manual ALL DEPENDS ${manual}/tessera.1)
