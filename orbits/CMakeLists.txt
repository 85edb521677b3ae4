avoidance_library(orbits
  SOURCES
    group.cpp
    involution.cpp
    limits.cpp
    permutation.cpp
    set_orbits.cpp
    stabiliser_chain.cpp
    symmetry.cpp
  PUBLIC PkgConfig::GMPXX Threads::Threads fmt::fmt
  PRIVATE PkgConfig::NAUTY)
