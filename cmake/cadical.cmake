# tessera_fold_cadical(SOURCE): compiles SOURCE into libtessera with what it needs of CaDiCaL, whose
# names are hidden. A program that links the library then needs no CaDiCaL, and may have its own.
function(tessera_fold_cadical source)
  add_library(tessera_learner OBJECT ${source})
  tessera_configure(tessera_learner)
  set_target_properties(tessera_learner PROPERTIES
    POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
  target_compile_options(tessera_learner PRIVATE -fno-lto)
  target_compile_definitions(tessera_learner PRIVATE TESSERA_CADICAL)
  target_include_directories(tessera_learner SYSTEM PRIVATE ${TESSERA_CADICAL_HEADERS})

  set(folded ${CMAKE_CURRENT_BINARY_DIR}/learner_with_cadical.o)
  add_custom_command(OUTPUT ${folded} VERBATIM
    COMMAND ${TESSERA_GNU_LINKER} -r --force-group-allocation -o ${folded}
      $<TARGET_OBJECTS:tessera_learner> ${TESSERA_CADICAL_ARCHIVE}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=*7tessera* ${folded}
    DEPENDS tessera_learner $<TARGET_OBJECTS:tessera_learner> ${TESSERA_CADICAL_ARCHIVE})
  target_sources(tessera PRIVATE ${folded})
endfunction()
