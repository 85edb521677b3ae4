avoidance_test(exists LIBRARIES results)
