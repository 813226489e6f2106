file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT EMSCRIPTEN)
  add_library(waymark_web OBJECT ${sources})
  waymark_configure(waymark_web)
  return()
endif()

# Leaves out of a layer what only the command line or the desktop uses, and says what the rest is optimised for.
function(waymark_for_page layer level unused)
  get_target_property(own waymark_${layer} SOURCES)
  list(FILTER own EXCLUDE REGEX "/src/${layer}/(${unused})")
  set_target_properties(waymark_${layer} PROPERTIES SOURCES "${own}")
  target_compile_options(waymark_${layer} PRIVATE ${level} -Wno-shorten-64-to-32) # Ticks and counts as indices.
endfunction()
waymark_for_page(json -Os "$")
waymark_for_page(platform -Os "task")
waymark_for_page(sim -O2 "$")
waymark_for_page(io -Os "tiled/")
waymark_for_page(lab -O2 "balance/|pathing/|movers/|markup|coach/review_json")
waymark_for_page(ui -Os "$")

add_executable(game ${sources})
set_target_properties(game PROPERTIES OUTPUT_NAME engine)
waymark_configure(game)
target_compile_options(game PRIVATE -O2)
target_link_libraries(game PRIVATE waymark_ui)

# page.hpp alone lists the calls each way. Emscripten is told of the page's as stubs, which game.js replaces.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.hpp)
file(READ page.hpp calls)
string(REGEX MATCHALL "page[A-Z][A-Za-z]+\\(" imports "${calls}")
string(REGEX MATCHALL "game[A-Z][A-Za-z]+\\(" exports "${calls}")
list(TRANSFORM imports REPLACE "(.+)\\(" "\\1: () => {}")
list(TRANSFORM exports REPLACE "(.+)\\(" "_\\1")
list(JOIN imports ", " imports)
list(JOIN exports "," exports)
file(CONFIGURE OUTPUT imports.js CONTENT "addToLibrary({${imports}});")
# Above -O1, Emscripten needs a newer wasm-opt than conda-forge installs with it, and renames the calls.
target_link_options(game PRIVATE -O1 -fwasm-exceptions --no-entry --js-library=${CMAKE_CURRENT_BINARY_DIR}/imports.js
  -sEXPORTED_FUNCTIONS=${exports},_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,ENV,HEAPU8,stackSave,stackRestore
  -sEXPORT_ES6 -sENVIRONMENT=web -sFORCE_FILESYSTEM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0)

add_custom_target(waymark_site DEPENDS game
  COMMAND /usr/bin/python3 ${PROJECT_SOURCE_DIR}/tools/web_site.py $<TARGET_FILE:game> ${PROJECT_BINARY_DIR}/../site)
