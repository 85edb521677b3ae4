avoidance_test(paper LIBRARIES report)
