# The checker links nothing else of the project, so that a fault in an engine cannot hide itself here.
find_package(ZLIB REQUIRED)
avoidance_library(verify
  SOURCES bytes.cpp formula.cpp game.cpp line_finder.cpp lines.cpp orbit_graph.cpp permutations.cpp rows.cpp
          search.cpp statements.cpp strategy.cpp sweep.cpp verify.cpp win_formula.cpp
  PRIVATE fmt::fmt ZLIB::ZLIB)
