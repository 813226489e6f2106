waymark_layer(sim)
# A tick is many short calls, which only within one batch can be inlined.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_target_properties(waymark_sim PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endif()
