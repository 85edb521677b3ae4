avoidance_library(play
  SOURCES
    match.cpp
    match_text.cpp
    paper_strategies.cpp
  PUBLIC solve)
