# Run while installing for Windows, with the variables that bundle.cmake sets.
cmake_policy(VERSION 3.22)

set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} DIRECTORIES ${dll_folders}
     PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[/\\\\][Ss]ystem32[/\\\\]"
     RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR left_to_windows CONFLICTING_DEPENDENCIES_PREFIX twice)
foreach(name IN LISTS twice_FILENAMES)
  list(GET twice_${name} 0 first)
  list(APPEND libraries ${first})
endforeach()
# CMake looks for each name in lower case, which on Linux misses such a file as OpenAL32.dll.
list(TRANSFORM dll_folders APPEND /*.dll OUTPUT_VARIABLE patterns)
file(GLOB candidates ${patterns})
foreach(candidate IN LISTS candidates)
  cmake_path(GET candidate FILENAME name)
  string(TOLOWER ${name} name)
  list(FIND left_to_windows ${name} place)
  if(place GREATER_EQUAL 0)
    list(REMOVE_AT left_to_windows ${place})
    list(APPEND libraries ${candidate})
  endif()
endforeach()
# MinGW has an import library for each of Windows' own.
foreach(name IN LISTS left_to_windows)
  cmake_path(GET name STEM stem)
  list(TRANSFORM dll_folders APPEND /lib${stem}.a OUTPUT_VARIABLE patterns)
  file(GLOB imports ${patterns})
  if(NOT imports)
    message(FATAL_ERROR "The programs need ${name}, which is not in any of these folders: ${dll_folders}")
  endif()
endforeach()

foreach(dll IN LISTS libraries)
  file(INSTALL ${dll} DESTINATION ${CMAKE_INSTALL_PREFIX})
  cmake_path(GET dll FILENAME name)
  # Debian's compiler leaves the symbols in its own. Those of a prefix may be signed, and stay as they are.
  if(CMAKE_INSTALL_DO_STRIP AND NOT dll MATCHES "/bin/[^/]+$")
    execute_process(COMMAND ${strip} --strip-unneeded $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/${name} COMMAND_ERROR_IS_FATAL ANY)
  endif()
endforeach()

# Every licence in the prefixes goes along, since what a library itself links cannot be told: MSYS2's are in
# share/licenses/NAME, and vcpkg's in share/NAME/copyright.
foreach(prefix IN LISTS prefixes)
  file(GLOB found ${prefix}/share/licenses/*/* ${prefix}/share/*/copyright)
  list(APPEND licences ${found})
endforeach()
foreach(licence IN LISTS licences compiler_licences)
  cmake_path(GET licence PARENT_PATH folder)
  cmake_path(GET folder FILENAME package)
  file(INSTALL ${licence} DESTINATION ${CMAKE_INSTALL_PREFIX}/licences/${package})
  string(TOLOWER ${package} package)
  list(REMOVE_ITEM packages ${package})
endforeach()
if(packages)
  message(FATAL_ERROR "These libraries may not be passed on without their licences: ${packages}. "
                      "Put each in share/licenses/NAME of a prefix (${prefixes}).")
endif()
