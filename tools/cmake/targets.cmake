include(${CMAKE_CURRENT_LIST_DIR}/floating_point.cmake)

set(WAYMARK_PROGRAM_FOLDER bin)
if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/windows.cmake)
endif()

# Gives a target the project's warnings and its floating-point rules.
function(waymark_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  waymark_floating_point_flags(floating_point "${CMAKE_CXX_COMPILER_ID}" "${CMAKE_SYSTEM_PROCESSOR}")
  target_compile_options(${target} PRIVATE ${floating_point})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                           -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these inside std::string and std::optional when it optimises.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
  endif()
  if(WIN32)
    waymark_configure_for_windows(${target})
  endif()
  if(WAYMARK_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# Makes the library waymark_<layer> of the sources below the calling folder.
function(waymark_layer layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(waymark_${layer} STATIC ${sources})
  waymark_configure(waymark_${layer})
  target_link_libraries(waymark_${layer} PUBLIC ${ARGN})
endfunction()

# Makes the test program <layer>_tests of the sources in the calling folder.
function(waymark_tests layer)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${layer}_tests ${sources})
  waymark_configure(${layer}_tests)
  target_include_directories(${layer}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${layer}_tests PRIVATE WAYMARK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Tests spend their time in the libraries, so optimising their own code only slows the build.
  target_compile_options(${layer}_tests PRIVATE -O0)
  target_link_libraries(${layer}_tests PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
  gtest_discover_tests(${layer}_tests TEST_PREFIX ${layer}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES
                       ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

function(waymark_add_folders)
  foreach(folder IN LISTS ARGN)
    add_subdirectory(${folder})
  endforeach()
endfunction()
