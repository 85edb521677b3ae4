avoidance_library(certify
  SOURCES
    canonical_image.cpp
    check.cpp
    formula.cpp
    game_certificate.cpp
    output.cpp
    refutation.cpp
    safe_points.cpp
    search_certificate.cpp
    strategy.cpp
    strategy_rows.cpp
    win_formula.cpp
  PUBLIC exists solve verify
  PRIVATE ZLIB::ZLIB ${CADICAL_LIBRARY})
