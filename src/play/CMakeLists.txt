avoidance_library(play COLD
  SOURCES
    match.cpp
    match_text.cpp
    paper_strategies.cpp
  PUBLIC solve)
