include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AvoidanceTargets.cmake)

# What a released library defined stays within reach of a program that links it, wherever the code has moved.
foreach(name game exists info)
  set_property(TARGET Avoidance::${name} APPEND PROPERTY INTERFACE_LINK_LIBRARIES Avoidance::report)
endforeach()
foreach(name atlas runs)
  if(NOT TARGET Avoidance::${name})
    add_library(Avoidance::${name} ALIAS Avoidance::report)
  endif()
endforeach()
