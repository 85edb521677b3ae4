avoidance_test(report LIBRARIES report)
