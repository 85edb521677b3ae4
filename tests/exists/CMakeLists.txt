avoidance_test(exists LIBRARIES report)
