find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

tessera_sources(sources core)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NB_DOMAIN tessera ${sources})
tessera_configure(_core)
target_link_libraries(_core PRIVATE tessera fmt::fmt)
install(TARGETS _core DESTINATION tessera)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Other packages in the process may hold other versions of what the library contains.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
  # The wheel carries every shared library but those of C and C++.
  set_target_properties(_core PROPERTIES INSTALL_RPATH $ORIGIN/libs)
  install(CODE [[
    file(GET_RUNTIME_DEPENDENCIES MODULES $<TARGET_FILE:_core> RESOLVED_DEPENDENCIES_VAR libraries
      PRE_EXCLUDE_REGEXES "^(ld-|lib(c|m|dl|rt|pthread|gcc_s|stdc..|c\\+\\+|c\\+\\+abi)\\.so)")
    foreach(library ${libraries})
      cmake_path(GET library FILENAME name)
      file(REAL_PATH ${library} file)
      file(INSTALL ${file} DESTINATION ${CMAKE_INSTALL_PREFIX}/tessera/libs RENAME ${name})
    endforeach()
  ]])
endif()
