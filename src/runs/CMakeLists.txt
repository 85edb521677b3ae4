avoidance_library(runs COLD
  SOURCES
    classification_store.cpp
    database.cpp
    merge.cpp
    records.cpp
    run_file.cpp
    search_store.cpp
    solve_store.cpp
  PUBLIC report
  PRIVATE SQLite::SQLite3)
