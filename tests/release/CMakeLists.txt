if(NOT WIN32)
  add_test(NAME release.InstalledTreeWorksWhenMoved
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_tree ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(release.InstalledTreeWorksWhenMoved PROPERTIES COST 100)
elseif(CMAKE_CROSSCOMPILING AND WAYMARK_WINDOW)
  add_test(NAME release.WindowsZip
           COMMAND xvfb-run -a -s "-screen 0 1280x720x24" ${WAYMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/windows_zip_test.py
                   ${CMAKE_CPACK_COMMAND} ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
endif()
