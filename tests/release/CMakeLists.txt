add_test(NAME release.InstalledTreeWorksWhenMoved
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_tree ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
set_tests_properties(release.InstalledTreeWorksWhenMoved PROPERTIES COST 100)
