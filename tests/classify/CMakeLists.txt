avoidance_test(classify SOURCES classify_test.cpp LIBRARIES classify)
