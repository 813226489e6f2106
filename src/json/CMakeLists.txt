find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

waymark_layer(json fmt::fmt)
target_link_libraries(waymark_json PRIVATE nlohmann_json::nlohmann_json)
