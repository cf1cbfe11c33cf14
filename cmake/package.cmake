set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tessera authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Packs polyominoes and polycubes, counts their solutions, and solves, rates,
generates and prints sudoku. It has the programs and the C++ library.")

# Shared libraries are read from the programs. That cannot show those that are loaded on demand, the
# font of the pictures, nor what find_package(tessera) needs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcairo2, libpangocairo-1.0-0, lib3mf1, fonts-dejavu-core, libfmt-dev, libpugixml-dev, zlib1g-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk | fonts-droid-fallback")

include(CPack)
