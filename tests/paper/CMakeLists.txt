avoidance_test(paper LIBRARIES play)
