avoidance_library(info COLD
  SOURCES
    facts.cpp
    transitivity.cpp
  PUBLIC json)
