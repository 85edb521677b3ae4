avoidance_test(orbits LIBRARIES orbits)
