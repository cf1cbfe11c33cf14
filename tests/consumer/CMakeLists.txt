# Someone else's project. scripts/test_consumer.sh copies it out of the checkout and adds the sources.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(tessera GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(tessera)
else()
  find_package(tessera 0.1 REQUIRED)
endif()

add_compile_options(-Wall -Wextra -Werror)

file(GLOB examples example_*.cpp)
foreach(source ${examples})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE tessera::tessera)
endforeach()

# Each header stands alone, and all of the library can go into a shared one.
file(GLOB headers header_*.cpp)
add_library(plugin SHARED ${headers})
target_link_libraries(plugin PRIVATE -Wl,--no-undefined,--whole-archive tessera::tessera -Wl,--no-whole-archive)
