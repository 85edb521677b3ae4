avoidance_test(solve LIBRARIES solve)
