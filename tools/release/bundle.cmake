# Windows has none of the libraries, so they are installed beside the programs, with their licences.

# MSYS2 keeps its libraries beside the compiler, and Debian's cross compiler keeps its own in two folders.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
cmake_path(GET compiler_folder PARENT_PATH compiler_prefix)
set(prefixes ${CMAKE_PREFIX_PATH})
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND prefixes ${compiler_prefix})
endif()
list(TRANSFORM prefixes APPEND /bin OUTPUT_VARIABLE dll_folders)
list(APPEND dll_folders ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})

set(programs $<TARGET_FILE:waymark-cli>)
set(packages cli11 fmt libpng libzip nlohmann-json openssl pugixml zlib zstd)
if(WAYMARK_WINDOW)
  list(APPEND programs $<TARGET_FILE:waymark>)
  list(APPEND packages sfml freetype libogg libvorbis)
endif()

install(CODE "set(programs \"${programs}\")
              set(packages \"${packages}\")
              set(prefixes \"${prefixes}\")
              set(dll_folders \"${dll_folders}\")
              set(compiler_licences \"${WAYMARK_COMPILER_LICENCES}\")
              set(strip \"${CMAKE_STRIP}\")
              set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")" COMPONENT cli)
install(SCRIPT install_libraries.cmake COMPONENT cli)
