avoidance_test(formats
  SOURCES
    lists_test.cpp
    round_trip_test.cpp
    rows_test.cpp
  LIBRARIES formats)
