# What a build for Windows adds to every target.
enable_language(RC)

if(WAYMARK_LINKER)
  list(TRANSFORM CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES PREPEND -L OUTPUT_VARIABLE runtime_folders)
  list(JOIN runtime_folders " " runtime_folders)
  string(REPLACE "<CMAKE_CXX_COMPILER>" "${WAYMARK_LINKER} ${runtime_folders}" CMAKE_CXX_LINK_EXECUTABLE
                 "${CMAKE_CXX_LINK_EXECUTABLE}")
endif()

# A player looks for the game at the top of the zip.
set(WAYMARK_PROGRAM_FOLDER .)

# An icon may be a PNG file as it stands, so the resource needs only its size.
set(icon ${PROJECT_SOURCE_DIR}/assets/icon.png)
set(manifest ${PROJECT_SOURCE_DIR}/tools/release/waymark.manifest)
file(SIZE ${icon} icon_bytes)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icon})
configure_file(${PROJECT_SOURCE_DIR}/tools/release/waymark.rc.in waymark.rc @ONLY)
add_library(waymark_resources OBJECT ${PROJECT_BINARY_DIR}/waymark.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/waymark.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")

function(waymark_configure_for_windows target)
  target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  # A batch of files has more sections than a plain object file can number, and unoptimised, than any can name.
  target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  if(target MATCHES "_tests$" OR CMAKE_BUILD_TYPE STREQUAL "Debug")
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 5)
  endif()
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "EXECUTABLE")
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:waymark_resources>)
    # As much stack as on Linux, where the limits on nesting were set.
    target_link_options(${target} PRIVATE -Wl,--stack,8388608)
  endif()
endfunction()
