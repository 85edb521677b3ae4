avoidance_test(play
  SOURCES
    match_test.cpp
    paper_test.cpp
    strategies_test.cpp
  LIBRARIES play)
