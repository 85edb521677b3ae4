avoidance_library(runs COLD
  SOURCES
    classification_store.cpp
    database.cpp
    merge.cpp
    run_file.cpp
    search_store.cpp
  PUBLIC report
  PRIVATE SQLite::SQLite3)
