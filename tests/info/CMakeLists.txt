avoidance_test(info LIBRARIES info)
