avoidance_library(classify
  SOURCES
    classification.cpp
    classification_json.cpp
    estimate.cpp
    part_worker.cpp
    plan.cpp
    preparation.cpp
    question.cpp
    run.cpp
    self_check.cpp
  PUBLIC groups sweep
  PRIVATE solve)
