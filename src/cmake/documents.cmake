# The GAPDoc manual, which is built in the source tree where GAP looks for it, the man page and the bash completion.
file(GLOB manual_sources CONFIGURE_DEPENDS gap/*.gd doc/manual/*.autodoc doc/manual/*.g)
add_custom_command(OUTPUT manual.stamp
  COMMAND ${GAP_PROGRAM} -A -q -b --quitonbreak makedoc.g < /dev/null
          || echo "The manual could not be built. Everything else works without it."
  COMMAND ${CMAKE_COMMAND} -E touch ${PROJECT_BINARY_DIR}/manual.stamp
  DEPENDS ${manual_sources} makedoc.g init.g PackageInfo.g
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Building the manual" VERBATIM)
add_custom_target(manual DEPENDS manual.stamp)

add_custom_command(OUTPUT avoid.1 avoid.bash
  COMMAND avoid --man-page > avoid.1
  COMMAND avoid --bash-completion > avoid.bash
  DEPENDS avoid COMMENT "Writing the man page and the bash completion" VERBATIM)
add_custom_target(command_documents DEPENDS avoid.1 avoid.bash)
