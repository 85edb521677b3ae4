avoidance_library(solve
  SOURCES
    analysis.cpp
    bounds.cpp
    describe.cpp
    images.cpp
    moves.cpp
    position.cpp
    search.cpp
    side.cpp
    solve.cpp
    solver.cpp
    table.cpp
    worker.cpp
  PUBLIC json)
