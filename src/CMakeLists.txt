add_library(tessera STATIC)
add_library(tessera::tessera ALIAS tessera)
tessera_configure(tessera)
target_include_directories(tessera INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(tessera PRIVATE $<TARGET_NAME_IF_EXISTS:Threads::Threads>)

# The main job uses the standard library alone: a compiler is all that `make run` needs.
foreach(folder core geometry square)
  tessera_sources(sources ${folder})
  tessera_module(${folder} SOURCES ${sources})
endforeach()
tessera_is_hot(tessera_square)
# Forced inlining makes these kernels four times slower to instrument. They can do without it, as
# they pass no vector by value: clang would refuse that.
if(TESSERA_SANITIZE)
  target_compile_definitions(tessera_square PRIVATE $<$<CXX_COMPILER_ID:Clang>:TESSERA_INLINE=inline>)
endif()
target_compile_definitions(tessera_core PRIVATE TESSERA_VERSION="${PROJECT_VERSION}")
tessera_sources(text_sources formats/text)
tessera_sources(tetromino_sources formats/tetromino)
tessera_module(plain_formats SOURCES ${text_sources} ${tetromino_sources})
add_library(tessera_main_job STATIC EXCLUDE_FROM_ALL
  $<TARGET_OBJECTS:tessera_core> $<TARGET_OBJECTS:tessera_square> $<TARGET_OBJECTS:tessera_plain_formats>)
target_link_libraries(tessera_main_job PRIVATE $<TARGET_NAME_IF_EXISTS:Threads::Threads>)

if(NOT TESSERA_MINIMAL)
  set(learner "")
  if(TESSERA_CADICAL)
    set(learner ${CMAKE_CURRENT_SOURCE_DIR}/pack/search/first/learner.cpp)
    tessera_fold_cadical(${learner})
  endif()
  foreach(folder pack assembly design sudoku contest grading)
    tessera_sources(sources ${folder})
    list(REMOVE_ITEM sources ${learner} "")
    tessera_module(${folder} SOURCES ${sources} LIBRARIES fmt::fmt tessera_headers)
  endforeach()

  tessera_sources(sources formats)
  list(REMOVE_ITEM sources ${text_sources} ${tetromino_sources})
  tessera_module(formats SOURCES ${sources}
    LIBRARIES fmt::fmt tessera_headers nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)
  target_compile_definitions(tessera_formats PRIVATE ZLIB_CONST)

  # Only the programs draw through cairo, so the library does not need it.
  tessera_sources(sources render)
  tessera_sources(cairo_sources render/cairo)
  list(REMOVE_ITEM sources ${cairo_sources} "")
  tessera_module(render SOURCES ${sources} LIBRARIES fmt::fmt)

  foreach(module pack assembly sudoku render)
    tessera_precompile(tessera_${module} <fmt/format.h>)
  endforeach()
  tessera_precompile(tessera_formats <fmt/format.h> <nlohmann/json.hpp>)

  foreach(module pack assembly sudoku)
    tessera_is_hot(tessera_${module})
  endforeach()
  tessera_is_not_hot(tessera_render)
  if(NOT TESSERA_FUZZ)
    tessera_is_not_hot(tessera_grading)
    tessera_is_not_hot(tessera_formats)
  endif()

  target_link_libraries(tessera PRIVATE fmt::fmt pugixml::pugixml ZLIB::ZLIB)
endif()

if(TESSERA_PROGRAMS)
  add_subdirectory(cli)
endif()
