avoidance_test(play LIBRARIES report)
