avoidance_test(library LIBRARIES library)
