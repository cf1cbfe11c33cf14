# Most of a compiler's time goes on the templates that every file uses, so a module such as
# src/formats is compiled as one unit. A native release has a unit for each folder in it: more cores
# can share that work, and a program links only the parts that it calls.
if(TESSERA_UNITY AND (EMSCRIPTEN OR NOT CMAKE_BUILD_TYPE MATCHES Rel))
  set(TESSERA_WHOLE_MODULES ON)
else()
  set(TESSERA_WHOLE_MODULES OFF)
endif()

# Gives a target of ours the language level, warnings, sanitizers and include paths.
function(tessera_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TESSERA_UNITY} UNITY_BUILD_MODE GROUP)
  # A unit includes its files by their whole paths, which would otherwise end up in the objects.
  # GCC takes them for headers, where a file-local type would be a fault.
  target_compile_options(${target} PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${TESSERA_WERROR}>:-Werror>)
  # Splits and ratings rest on floating point, which must round alike where it could be fused.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # GCC 12 reports overlaps that cannot happen in `"text" + std::string` (GCC bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  if(TESSERA_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${TESSERA_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=${TESSERA_SANITIZE})
    # Our assertions and the standard library's, whatever the build type.
    target_compile_options(${target} PRIVATE -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  endif()
endfunction()

# tessera_precompile(TARGET HEADER...): parses the usual standard headers, and these, once. That
# gains nothing for a module of one unit, but all tests share one header.
function(tessera_precompile target)
  if(NOT PROJECT_IS_TOP_LEVEL OR (TESSERA_WHOLE_MODULES AND target MATCHES "^tessera_"))
    return()
  endif()
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <chrono> <functional>
    <map> <memory> <numeric> <optional> <set> <span> <string> <variant> <vector> ${ARGN})
  # GCC forgets which warnings a precompiled header had silenced, and sees overruns in std::string.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds>)
  # A header that ccache has restored has a new date.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# The checks build the library several times, with the build type Checked. It optimises only what
# searches, as the rest takes longer to optimise than to run.
function(tessera_is_not_hot target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Checked>:-O0>)
endfunction()

# How much is inlined depends on the size of a unit, so a release compiles the searches file by file:
# their speed then does not change with what else is in their folder.
function(tessera_is_hot target)
  if(CMAKE_BUILD_TYPE STREQUAL Release)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  endif()
endfunction()

# tessera_sources(OUT FOLDER): every source file under FOLDER, each marked with its unit.
function(tessera_sources out folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
  foreach(source ${found})
    cmake_path(GET source PARENT_PATH group)
    file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${group})
    if(TESSERA_WHOLE_MODULES OR group MATCHES "^tests/")
      string(REGEX MATCH "^[^/]+/[^/]+" group ${group})
    endif()
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

# tessera_module(NAME SOURCES files... LIBRARIES targets...): one part of libtessera.
function(tessera_module name)
  cmake_parse_arguments(module "" "" "SOURCES;LIBRARIES" ${ARGN})
  if(NOT module_SOURCES)
    return()
  endif()
  add_library(tessera_${name} OBJECT ${module_SOURCES})
  tessera_configure(tessera_${name})
  set_target_properties(tessera_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(tessera_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_link_libraries(tessera_${name} PRIVATE ${module_LIBRARIES})
  target_sources(tessera PRIVATE $<TARGET_OBJECTS:tessera_${name}>)
endfunction()
