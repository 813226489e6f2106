waymark_tests(client waymark_client)
add_dependencies(client_tests waymark)
target_compile_definitions(client_tests PRIVATE WAYMARK_PROGRAM="$<TARGET_FILE:waymark>")
