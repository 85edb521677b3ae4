avoidance_library(report
  SOURCES
    classification_document.cpp
    escape.cpp
    pictures/grid.cpp
    pictures/groups.cpp
    pictures/layers.cpp
    pictures/lines.cpp
    pictures/outcomes.cpp
    pictures/svg.cpp
    provenance.cpp
    report.cpp
    text_format.cpp
  PUBLIC classify exists
  PRIVATE ${CADICAL_LIBRARY} SQLite::SQLite3)
