# They drive the program through X11. tests/release/windows_zip does that for Windows.
if(WIN32)
  return()
endif()

waymark_tests(client waymark_client)
add_dependencies(client_tests waymark)
target_compile_definitions(client_tests PRIVATE WAYMARK_PROGRAM="$<TARGET_FILE:waymark>")
