find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

waymark_layer(io waymark_sim waymark_json waymark_platform)
target_link_libraries(waymark_io PUBLIC fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
# For Tiled maps.
target_link_libraries(waymark_io PRIVATE pugixml::pugixml ZLIB::ZLIB OpenSSL::Crypto
                      $<BUILD_INTERFACE:${ZSTD_LIBRARY}> $<INSTALL_INTERFACE:zstd>)

# The rulesets and the starter level are compiled in, so that the programs need no files to check a level.
file(GLOB rulesets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/rules/*.json)
set(starter ${PROJECT_SOURCE_DIR}/assets/starter.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rulesets} ${starter})
foreach(ruleset IN LISTS rulesets)
  cmake_path(GET ruleset STEM LAST_ONLY name)
  file(READ ${ruleset} text)
  string(APPEND RULESETS "EmbeddedFile{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(READ ${starter} STARTER_TEXT)
configure_file(embedded.cpp.in embedded.cpp @ONLY)
target_sources(waymark_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
