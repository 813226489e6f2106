find_package(nlohmann_json 3.10 REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)

waymark_layer(lab waymark_io Threads::Threads)
target_link_libraries(waymark_lab PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
