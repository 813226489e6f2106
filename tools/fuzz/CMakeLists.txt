# A project of its own, since everything must be built with Clang and the sanitizers. `run` builds it.
cmake_minimum_required(VERSION 3.22)
project(waymark_fuzz LANGUAGES CXX)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link ${sanitizers})
add_link_options(-fsanitize=fuzzer ${sanitizers})

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${root} waymark EXCLUDE_FROM_ALL)

foreach(reader level plan save tiled)
  add_executable(fuzz_${reader} ${reader}.cpp)
  target_include_directories(fuzz_${reader} PRIVATE ${root}/src ${root}/include)
  target_compile_definitions(fuzz_${reader} PRIVATE FIXTURES="${root}/tests/fixtures")
  target_link_libraries(fuzz_${reader} PRIVATE waymark_io)
endforeach()
