avoidance_library(report COLD
  SOURCES
    classification_document.cpp
    document.cpp
    escape.cpp
    html_format.cpp
    illustrator.cpp
    latex_format.cpp
    markdown_format.cpp
    pictures/grid.cpp
    pictures/groups.cpp
    pictures/layers.cpp
    pictures/lines.cpp
    pictures/outcomes.cpp
    pictures/svg.cpp
    play_page.cpp
    provenance.cpp
    report.cpp
    results_csv.cpp
    search_document.cpp
    text_format.cpp
    wording.cpp
  PUBLIC classify exists
  PRIVATE certify ${CADICAL_LIBRARY} SQLite::SQLite3)
target_compile_options(report PRIVATE $<$<CONFIG:Release>:-O1>)  # nothing here is hot, and it compiles faster

# The pages' style sheets and scripts are compiled in.
foreach(name page.css play.css play.html match.js boards.js play.js)
  string(REPLACE . _ variable ${name})
  file(READ web/${name} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/${name})
endforeach()
configure_file(web/files.hpp.in generated/report/web/files.hpp @ONLY)
target_include_directories(report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
