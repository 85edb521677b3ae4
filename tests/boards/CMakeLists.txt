avoidance_test(boards LIBRARIES boards)
