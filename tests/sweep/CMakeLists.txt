avoidance_test(sweep LIBRARIES sweep)
