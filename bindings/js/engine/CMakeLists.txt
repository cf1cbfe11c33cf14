tessera_sources(binding .)

if(NOT EMSCRIPTEN)
  # Gives the linters the binding's compile commands.
  add_library(tessera_js OBJECT EXCLUDE_FROM_ALL ${binding})
  tessera_configure(tessera_js)
  target_link_libraries(tessera_js PRIVATE fmt::fmt nlohmann_json::nlohmann_json tessera_headers)
  return()
endif()

# The libraries are used header-only. They lie among the host's C headers, which must stay out of
# sight, so each is linked into a folder of their own.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/core.h nlohmann/json.hpp toml++/toml.h boost/version.hpp)
  get_filename_component(library ${header} DIRECTORY)
  find_path(TESSERA_${library}_HEADERS ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include /usr/local/include /opt/homebrew/include)
  file(CREATE_LINK ${TESSERA_${library}_HEADERS}/${library} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
# Clang 20 and later reject the compile-time checks of fmt 9; the native build makes them.
add_compile_definitions(FMT_HEADER_ONLY FMT_CONSTEVAL=)
# Boost 1.74 would use what this standard library has dropped.
add_compile_definitions(BOOST_NO_CXX98_FUNCTION_BASE=)
add_compile_options(-fwasm-exceptions -msimd128)

# Of the rest, the linker takes what the binding calls. twins/ stands in for pugixml and zlib.
tessera_sources(library ../../../src)
list(FILTER library EXCLUDE REGEX "/src/(cli|contest|render/cairo)/")
list(FILTER library EXCLUDE REGEX "/src/formats/(pack/(gzip|xml)|long_count/(merge|record))\\.cpp$")
set(unhurried ${library})
list(FILTER unhurried INCLUDE REGEX "/src/(formats|grading|render)/")
list(REMOVE_ITEM library ${unhurried})

add_library(tessera STATIC ${library})
target_compile_definitions(tessera PRIVATE TESSERA_VERSION="${PROJECT_VERSION}")
add_library(tessera_unhurried STATIC ${unhurried})
add_executable(engine ${binding})
foreach(target tessera tessera_unhurried engine)
  tessera_configure(${target})
endforeach()
# Every visitor to the page loads all of this.
target_compile_options(tessera PRIVATE -O2)
target_compile_options(tessera_unhurried PRIVATE -Oz)
target_compile_options(engine PRIVATE -Oz)

target_link_libraries(engine PRIVATE tessera tessera_unhurried)
# Above -O1 the linker calls wasm-opt, and the one in conda-forge's package is too old for it.
# The stack is as large as a native one, for searches that recurse.
target_link_options(engine PRIVATE -O1 -fwasm-exceptions --no-entry
  -Wl,--strip-all,--compress-relocations
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sALLOW_TABLE_GROWTH -sSTACK_SIZE=8MB
  -sEXPORTED_FUNCTIONS=_tessera_call,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,addFunction,stringToNewUTF8,UTF8ToString)

configure_file(../package.json ${PROJECT_BINARY_DIR}/package.json)
