# find_package(waymark) gives the target waymark::waymark. It is static, so what it links must be found too.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(nlohmann_json 3.10)
find_dependency(OpenSSL COMPONENTS Crypto)
find_dependency(pugixml)
find_dependency(Threads)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/waymark-targets.cmake)
