# What is installed and packaged. The window installs itself and its data, in src/client.
include(CMakePackageConfigHelpers)

add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/level.schema.json
                   COMMAND waymark-cli schema > ${PROJECT_BINARY_DIR}/level.schema.json DEPENDS waymark-cli)
# Everything that an install needs, and no tests.
add_custom_target(waymark_product ALL DEPENDS ${PROJECT_BINARY_DIR}/level.schema.json)
add_dependencies(waymark_product waymark_api)

install(TARGETS waymark-cli RUNTIME DESTINATION ${WAYMARK_PROGRAM_FOLDER} COMPONENT cli)
install(FILES ${PROJECT_BINARY_DIR}/level.schema.json DESTINATION share/waymark COMPONENT cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/waymark COMPONENT cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/waymark COMPONENT cli)
# What the manual links to.
foreach(folder assets/rules include/waymark tools/example)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}/ DESTINATION share/doc/waymark/${folder} COMPONENT cli)
endforeach()

if(WAYMARK_WINDOW)
  add_dependencies(waymark_product waymark)
endif()

if(WIN32)
  include(bundle.cmake)
else()
  install(FILES waymark-cli.1 DESTINATION share/man/man1 COMPONENT cli)
endif()
if(WAYMARK_WINDOW AND NOT WIN32)
  install(FILES waymark.6 DESTINATION share/man/man6 COMPONENT game)
  install(FILES waymark.desktop DESTINATION share/applications COMPONENT game)
  install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME waymark.png
          COMPONENT game)
endif()

install(TARGETS waymark_api waymark_lab waymark_io waymark_sim waymark_platform waymark_json
        EXPORT waymark ARCHIVE DESTINATION lib COMPONENT library)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/waymark DESTINATION include COMPONENT library)
install(EXPORT waymark NAMESPACE waymark:: FILE waymark-targets.cmake DESTINATION lib/cmake/waymark COMPONENT library)
write_basic_package_version_file(waymark-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES waymark-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/waymark-config-version.cmake
        DESTINATION lib/cmake/waymark COMPONENT library)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ DEB)
endif()
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/components.cmake)
set(CPACK_PACKAGE_CONTACT "The Waymark developers")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_CLI_PACKAGE_NAME waymark-cli)
set(CPACK_DEBIAN_CLI_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line, which checks, plays, solves and tests levels with no display.")
set(CPACK_DEBIAN_GAME_PACKAGE_NAME waymark)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "waymark-cli (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game, with its campaign and its level editor.")
include(CPack)
