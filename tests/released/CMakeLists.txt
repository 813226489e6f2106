# Games that a release played, each expecting the result and hash that it printed. Nothing below format*/ is ever edited.
file(GLOB plans CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} format*/games/*/*.plan.json)
foreach(plan IN LISTS plans)
  cmake_path(GET plan PARENT_PATH folder)
  string(REGEX REPLACE "/games|\\.plan\\.json$" "" name ${plan})
  add_test(NAME released.${name} COMMAND waymark-cli run ${folder}/level.json --plan ${plan}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
