avoidance_test(explain LIBRARIES app)
