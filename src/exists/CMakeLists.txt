avoidance_library(exists
  SOURCES
    answer.cpp
    answer_json.cpp
    answer_text.cpp
  PUBLIC groups)
