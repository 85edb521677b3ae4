avoidance_library(info
  SOURCES
    facts.cpp
    transitivity.cpp
  PUBLIC json)
