avoidance_test(report
  SOURCES
    formats_test.cpp
    pictures_test.cpp
  LIBRARIES report)
