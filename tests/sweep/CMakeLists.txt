avoidance_test(sweep SOURCES sweep_test.cpp LIBRARIES sweep)
