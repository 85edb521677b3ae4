avoidance_test(solve
  SOURCES
    parts_test.cpp
    solve_test.cpp
    solver_test.cpp
  LIBRARIES solve)
