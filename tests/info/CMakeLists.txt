avoidance_test(info SOURCES facts_test.cpp LIBRARIES info)
