avoidance_test(play LIBRARIES play)
