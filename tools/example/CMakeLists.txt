# A test suite of your own, on Waymark's public headers. Copy this folder to start one.
cmake_minimum_required(VERSION 3.22)
project(waymark_example LANGUAGES CXX)

# Name a Waymark source folder with -DWAYMARK_SOURCE=..., or an installed tree with -DCMAKE_PREFIX_PATH=...
if(WAYMARK_SOURCE)
  add_subdirectory(${WAYMARK_SOURCE} waymark EXCLUDE_FROM_ALL)
elseif(NOT TARGET waymark::waymark)
  find_package(waymark REQUIRED)
endif()
find_package(GTest REQUIRED)

add_executable(example_tests example_test.cpp)
target_link_libraries(example_tests PRIVATE waymark::waymark GTest::gmock GTest::gtest_main)
target_compile_definitions(example_tests PRIVATE LEVELS="${CMAKE_CURRENT_SOURCE_DIR}/levels")

enable_testing()
include(GoogleTest)
gtest_discover_tests(example_tests TEST_PREFIX example. DISCOVERY_MODE PRE_TEST)
