avoidance_library(report
  SOURCES
    classification_document.cpp
    provenance.cpp
    report.cpp
    text_format.cpp
  PUBLIC classify exists
  PRIVATE ${CADICAL_LIBRARY} SQLite::SQLite3)
