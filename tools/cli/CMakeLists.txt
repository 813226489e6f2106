find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(waymark-cli ${sources})
waymark_configure(waymark-cli)
target_compile_definitions(waymark-cli PRIVATE WAYMARK_VERSION="${PROJECT_VERSION}")
target_link_libraries(waymark-cli PRIVATE waymark_lab CLI11::CLI11 nlohmann_json::nlohmann_json)
