# Read by CPack for each generator. The library goes only into the tarball.
if(CPACK_GENERATOR STREQUAL "DEB")
  list(REMOVE_ITEM CPACK_COMPONENTS_ALL library)
elseif(CPACK_GENERATOR STREQUAL "ZIP")
  list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${build} waymark cli / ${build} waymark game /)
endif()
