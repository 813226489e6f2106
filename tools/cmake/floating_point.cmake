# The flags that the hashes depend on, for a compiler ("GNU", "Clang") and a processor.
function(waymark_floating_point_flags result compiler processor)
  # A fused multiply-add rounds once where the rules round twice.
  set(flags -ffp-contract=off)
  # GCC's vectoriser fuses a rotation all the same.
  if(compiler STREQUAL "GNU" AND processor MATCHES "^(x86_64|AMD64)$")
    list(APPEND flags -mno-fma -mno-fma4 -mno-avx512f)
  elseif(compiler STREQUAL "GNU")
    list(APPEND flags -fno-tree-slp-vectorize)
  endif()
  # These change no result, and let loops with a root or a comparison be vectorised.
  list(APPEND flags -fno-math-errno -fno-trapping-math)
  set(${result} ${flags} PARENT_SCOPE)
endfunction()

# For a build without CMake, this prints them: cmake -DCOMPILER=GNU -DPROCESSOR=x86_64 -P floating_point.cmake
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  waymark_floating_point_flags(flags ${COMPILER} ${PROCESSOR})
  execute_process(COMMAND ${CMAKE_COMMAND} -E echo ${flags})
endif()
