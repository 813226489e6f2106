# Debian's CMake files for libzip ask for its command-line tools too.
find_library(ZIP_LIBRARY zip REQUIRED)

waymark_layer(platform waymark_json)
target_link_libraries(waymark_platform PRIVATE $<BUILD_INTERFACE:${ZIP_LIBRARY}> $<INSTALL_INTERFACE:zip>)
