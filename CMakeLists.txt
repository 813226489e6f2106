cmake_minimum_required(VERSION 3.22)
project(waymark VERSION 0.1.0 DESCRIPTION "A tower defence game where nothing is hidden" LANGUAGES CXX)

option(WAYMARK_WINDOW "Build the game's window, which needs SFML" ${PROJECT_IS_TOP_LEVEL})
option(WAYMARK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(WAYMARK_BENCHMARKS "Build the benchmarks" OFF)
option(WAYMARK_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
# Reading the standard headers is most of the work in a small file, so files are compiled in batches.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(tools/cmake/targets.cmake)

if(EMSCRIPTEN)
  include(src/web/toolchain.cmake)
  waymark_add_folders(src/json src/platform src/sim src/io src/lab src/ui src/web)
  return()
endif()

waymark_add_folders(src/json src/platform src/sim src/io src/lab src/api tools/cli)
add_subdirectory(src/ui EXCLUDE_FROM_ALL) # Only the window and the tests need it.
if(WAYMARK_WINDOW)
  waymark_add_folders(src/client)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tools/release)
  add_subdirectory(src/web EXCLUDE_FROM_ALL) # Only so that the linters can read it.
endif()

if(WAYMARK_BENCHMARKS)
  waymark_add_folders(tools/bench)
endif()

if(WAYMARK_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)
  waymark_add_folders(tests/sim tests/io tests/lab tests/api tests/ui tests/cli tests/levels tests/release
                      tests/released tools/example)
  if(WAYMARK_WINDOW)
    waymark_add_folders(tests/client)
  endif()
endif()
