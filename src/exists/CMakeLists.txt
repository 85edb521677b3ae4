avoidance_library(exists
  SOURCES
    answer.cpp
    answer_json.cpp
    answer_text.cpp
    candidates.cpp
    climb.cpp
    constructions.cpp
    costs.cpp
    exhaust.cpp
    intersecting.cpp
    judge.cpp
    ledger.cpp
    listing.cpp
    plan.cpp
    risk.cpp
    sat.cpp
    scheduler.cpp
    search.cpp
    shrink.cpp
    space.cpp
    tables.cpp
    task.cpp
    witness.cpp
  PUBLIC groups sweep
  PRIVATE solve ${CADICAL_LIBRARY})
