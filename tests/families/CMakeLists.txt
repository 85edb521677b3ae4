avoidance_test(families LIBRARIES families)
