avoidance_test(orbits SOURCES antichains_test.cpp groups_test.cpp symmetry_by_parts_test.cpp symmetry_test.cpp LIBRARIES orbits)
