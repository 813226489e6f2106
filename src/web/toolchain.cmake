# What the layers are compiled with for the web page. tools/web makes the prefix that CMAKE_FIND_ROOT_PATH names.
add_compile_options(-fwasm-exceptions -DNDEBUG -DFMT_HEADER_ONLY)
find_path(WAYMARK_HEADERS fmt/format.h PATHS /include REQUIRED)
include_directories(SYSTEM ${WAYMARK_HEADERS})

# Two of these are headers alone, and the page has none of the code that needs the others: see CMakeLists.txt.
foreach(target fmt::fmt nlohmann_json::nlohmann_json OpenSSL::Crypto pugixml::pugixml Threads::Threads)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  string(REGEX REPLACE "::.*" "" package ${target})
  string(TOLOWER ${package} package)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake "")
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endforeach()
set(ZSTD_LIBRARY m)
