avoidance_library(families PUBLIC sweep PRIVATE solve)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  target_compile_options(families PRIVATE -mpopcnt)
endif()
