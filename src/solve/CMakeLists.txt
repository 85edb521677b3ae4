avoidance_library(solve
  SOURCES
    position.cpp
    search.cpp
    solve.cpp
    solver.cpp
  PUBLIC json)
