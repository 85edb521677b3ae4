add_executable(avoid
  arguments.cpp
  atlas_command.cpp
  classify_command.cpp
  certificate_files.cpp
  commands.cpp
  console.cpp
  file_arguments.cpp
  game_input.cpp
  gap/cache.cpp
  gap/group_library.cpp
  gap/installation.cpp
  gap/process.cpp
  gap/server.cpp
  groups_command.cpp
  verify_command.cpp
  info_command.cpp
  main.cpp
  make_command.cpp
  parser.cpp
  play_command.cpp
  reference.cpp
  report_command.cpp
  report_options.cpp
  search_command.cpp
  solve_command.cpp
  slurm.cpp)
set_target_properties(avoid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(avoid PRIVATE $<$<CONFIG:Release>:-O1>)  # nothing here is hot, and it compiles faster
target_link_libraries(avoid PRIVATE
  atlas
  exists
  certify
  formats
  groups
  info
  play
  runs
  solve
  CLI11::CLI11 ZLIB::ZLIB ${GAP_LIBRARY})

set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_source_files_properties(gap/server.cpp PROPERTIES COMPILE_OPTIONS "${GAP_CPPFLAGS}")
file(RELATIVE_PATH package_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_PREFIX}/${INSTALLED_PACKAGE})
set_property(SOURCE gap/installation.cpp PROPERTY COMPILE_DEFINITIONS
  AVOIDANCE_GAP_ROOTS="${GAP_DIRECTORY}:${GAP_PREFIX}/share/gap"
  AVOIDANCE_GAP_LIBRARY="${GAP_LIBRARY}"
  AVOIDANCE_INSTALLED_PACKAGE="${package_from_program}")

# The program finds the package's files relative to itself, here as in an installation.
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/package SYMBOLIC)
