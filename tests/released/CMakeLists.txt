# Games that a release played, each expecting the result and hash that it printed. Nothing below format*/ is ever edited.
file(GLOB plans CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} format*/games/*/*.plan.json)
foreach(plan IN LISTS plans)
  cmake_path(GET plan PARENT_PATH folder)
  string(REGEX REPLACE "/games|\\.plan\\.json$" "" name ${plan})
  add_test(NAME released.${name} COMMAND waymark-cli run ${folder}/level.json --plan ${plan}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

find_package(nlohmann_json 3.10 REQUIRED)
waymark_tests(released waymark_lab nlohmann_json::nlohmann_json)

# Held to no warnings and no lint, since it can never be changed to suit them.
add_executable(released_program format1/program.cpp)
waymark_configure(released_program)
target_compile_options(released_program PRIVATE -w)
set_target_properties(released_program PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(released_program PRIVATE waymark::waymark)
add_test(NAME released.format1/program COMMAND released_program WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/format1/files)
