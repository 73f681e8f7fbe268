cmake_minimum_required(VERSION 3.25)
project(boru VERSION 0.1.0 DESCRIPTION "An ink engine with a true fountain pen" LANGUAGES C CXX)

option(BORU_BUILD_CLI "Build the boru command" ${PROJECT_IS_TOP_LEVEL})
option(BORU_BUILD_TESTS "Build the tests and the benchmark" OFF)
option(BORU_STRICT "Treat warnings as errors" OFF)

include(cmake/targets.cmake)
if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  include(cmake/dependencies.cmake)
endif()

add_subdirectory(src/geometry)
add_subdirectory(src/ink)
add_subdirectory(src/notebook)
add_subdirectory(src/render)
add_subdirectory(src/formats)
add_subdirectory(src/formats/boru)

if(BORU_BUILD_CLI)
  add_subdirectory(apps/host)
  add_subdirectory(apps/cli)
endif()

if(EMSCRIPTEN)
  add_subdirectory(apps/notes/bindings)
endif()

if(BORU_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
