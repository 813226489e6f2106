find_package(benchmark REQUIRED)
find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(waymark-bench ${sources})
waymark_configure(waymark-bench)
target_compile_definitions(waymark-bench PRIVATE WAYMARK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(waymark-bench PRIVATE waymark_lab fmt::fmt benchmark::benchmark)

# The yardstick is built as a textbook would have it, whatever the kind of build.
set_source_files_properties(textbook.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fmath-errno")
