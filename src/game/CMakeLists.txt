avoidance_library(game
  SOURCES
    atomic_file.cpp
    constructions/affine.cpp
    constructions/combinations.cpp
    constructions/construction.cpp
    constructions/even_board.cpp
    constructions/graphs.cpp
    constructions/isbell.cpp
    constructions/lift.cpp
    constructions/majority.cpp
    constructions/names.cpp
    constructions/sim_like.cpp
    constructions/wins.cpp
    draws.cpp
    draws_by_sat.cpp
    game.cpp
    involutions.cpp
    rules.cpp
    strategies/board.cpp
    strategies/buckets.cpp
    strategies/even.cpp
    strategies/key_lemma.cpp
    strategies/mirrors.cpp
    strategies/trial.cpp
    text.cpp
    theorems.cpp
    up_set.cpp
    version.cpp
  PUBLIC orbits
  PRIVATE ${CADICAL_LIBRARY})
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS "AVOIDANCE_VERSION=\"${PROJECT_VERSION}\"")
