# The system's own Python comes first, since it is the one that sees the system's jsonschema package.
find_program(WAYMARK_PYTHON python3 HINTS /usr/bin REQUIRED)

set(cli $<TARGET_FILE:waymark-cli>)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(launcher ${CMAKE_CURRENT_BINARY_DIR}/$<TARGET_FILE_NAME:waymark-cli>)
  file(GENERATE OUTPUT ${launcher} CONTENT "#!/bin/sh\nexec ${CMAKE_CROSSCOMPILING_EMULATOR} '${cli}' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(cli ${launcher})
endif()

foreach(suite Usage Check Inspect Play Solve Schema)
  add_test(NAME cli.${suite} COMMAND ${WAYMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/cli_test.py ${cli} ${suite})
endforeach()
add_test(NAME cli.LongGames COMMAND ${WAYMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/long_games_test.py ${cli})
add_test(NAME cli.Engines COMMAND ${WAYMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/engines_test.py ${cli})
add_test(NAME cli.Tutorial COMMAND ${WAYMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/tutorial_test.py ${cli})
add_test(NAME cli.Review COMMAND ${WAYMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/review_test.py ${cli})
add_test(NAME cli.Generate COMMAND ${WAYMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/generate_test.py ${cli})
