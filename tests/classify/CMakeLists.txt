avoidance_test(classify LIBRARIES classify)
