# SFML 3 capitalises its components and puts its targets in a namespace.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
  set(sfml SFML::Graphics SFML::Audio)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  set(sfml sfml-graphics sfml-audio)
endif()
message(STATUS "Waymark: building the window with SFML ${SFML_VERSION}")
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
set(OpenGL_GL_PREFERENCE LEGACY)
find_package(OpenGL REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|system_[a-z0-9]+)\\.cpp$")
add_library(waymark_client STATIC ${sources})
waymark_configure(waymark_client)
target_link_libraries(waymark_client PUBLIC waymark_ui ${sfml} PRIVATE OpenGL::GL fmt::fmt)
if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(waymark_client PRIVATE X11::X11 X11::Xrandr)
  target_sources(waymark_client PRIVATE system_x11.cpp)
  set_source_files_properties(system_x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # For Xlib's macros.
elseif(WIN32)
  target_sources(waymark_client PRIVATE system_windows.cpp)
  set_source_files_properties(system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  target_sources(waymark_client PRIVATE system_other.cpp)
endif()

add_executable(waymark WIN32 main.cpp)
waymark_configure(waymark)
target_compile_definitions(waymark PRIVATE WAYMARK_VERSION="${PROJECT_VERSION}")
target_link_libraries(waymark PRIVATE waymark_client CLI11::CLI11)

# The build tree holds share/waymark as an installed tree does, made of links so that it never goes stale. Windows lets
# few users make a link, so there it is copied whenever CMake runs.
set(data ${PROJECT_BINARY_DIR}/share/waymark)
file(MAKE_DIRECTORY ${data}/fonts)
foreach(folder assets levels)
  if(CMAKE_HOST_WIN32)
    file(COPY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${data})
  else()
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${data}/${folder} SYMBOLIC)
  endif()
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION share/waymark COMPONENT game
          PATTERN sprites EXCLUDE)
endforeach()
install(TARGETS waymark RUNTIME DESTINATION ${WAYMARK_PROGRAM_FOLDER} COMPONENT game)

set(WAYMARK_FONT_FOLDER "" CACHE PATH "A folder with the fonts and their licences, such as share/waymark/fonts of a release")
# Finds a font of a system package, and ships it with the package's licence.
function(waymark_font name folder package)
  find_file(WAYMARK_FONT_${name} NAMES ${name}.otf ${name}.ttf
            PATHS ${WAYMARK_FONT_FOLDER} /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
                  /Library/Fonts $ENV{HOME}/Library/Fonts
            PATH_SUFFIXES opentype/${folder} truetype/${folder} ${folder} OTF TTF
            DOC "The font file ${name}" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT WAYMARK_FONT_${name})
    message(FATAL_ERROR "The font ${name} is missing: install ${package}, or give its folder as -DWAYMARK_FONT_FOLDER=FOLDER")
  endif()
  file(REAL_PATH ${WAYMARK_FONT_${name}} font)
  file(CREATE_LINK ${font} ${data}/fonts/${name}.otf COPY_ON_ERROR SYMBOLIC)
  install(FILES ${font} DESTINATION share/waymark/fonts RENAME ${name}.otf COMPONENT game)
  set(licence /usr/share/doc/${package}/copyright)
  if(WAYMARK_FONT_FOLDER)
    set(licence ${WAYMARK_FONT_FOLDER}/${folder}.licence.txt)
  endif()
  install(FILES ${licence} DESTINATION share/waymark/fonts RENAME ${folder}.licence.txt COMPONENT game OPTIONAL)
endfunction()
waymark_font(LeagueSpartan-Bold league-spartan fonts-league-spartan)
waymark_font(Inter-Medium inter fonts-inter)
waymark_font(Inter-Bold inter fonts-inter)
# It visits every pixel of the atlas, which takes seconds unless it is optimised.
set_source_files_properties(textures.cpp PROPERTIES COMPILE_OPTIONS -O2)
