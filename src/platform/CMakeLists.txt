# Debian's CMake files for libzip ask for its command-line tools too.
find_library(ZIP_LIBRARY zip REQUIRED)
find_package(ZLIB REQUIRED)

waymark_layer(platform waymark_json)
target_link_libraries(waymark_platform PRIVATE $<BUILD_INTERFACE:${ZIP_LIBRARY}> $<INSTALL_INTERFACE:zip> ZLIB::ZLIB)

if(WIN32)
  file(GLOB other_system posix/*.cpp)
else()
  file(GLOB other_system windows/*.cpp)
endif()
set_source_files_properties(${other_system} PROPERTIES HEADER_FILE_ONLY ON)
