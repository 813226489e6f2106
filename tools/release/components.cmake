# Read by CPack for each generator. The library goes only into the tarball.
if(CPACK_GENERATOR STREQUAL "DEB")
  list(REMOVE_ITEM CPACK_COMPONENTS_ALL library)
endif()
