avoidance_library(lean COLD PUBLIC certify)

# The definitions and the checker are compiled in.
foreach(name Definitions GraphDefinitions Lines Graphs Symmetries Strategies)
  file(READ text/${name}.lean ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS text/${name}.lean)
endforeach()
configure_file(text/files.hpp.in generated/lean/text/files.hpp @ONLY)
target_include_directories(lean PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
