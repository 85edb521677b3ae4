avoidance_test(solve
  SOURCES
    solver_test.cpp
  LIBRARIES solve)
