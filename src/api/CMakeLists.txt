waymark_layer(api)
target_link_libraries(waymark_api PRIVATE waymark_lab)
target_include_directories(waymark_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:include>)
set_target_properties(waymark_api PROPERTIES EXPORT_NAME waymark)
add_library(waymark::waymark ALIAS waymark_api)
