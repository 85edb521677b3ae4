avoidance_library(game
  SOURCES
    atomic_file.cpp
    game.cpp
    rules.cpp
    text.cpp
    version.cpp
  PUBLIC orbits)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS "AVOIDANCE_VERSION=\"${PROJECT_VERSION}\"")
