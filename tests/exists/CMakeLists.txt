avoidance_test(exists
  SOURCES
    journal_test.cpp
    methods_test.cpp
    parts_test.cpp
  LIBRARIES exists)
