avoidance_library(orbits
  SOURCES
    antichain_count.cpp
    antichains.cpp
    components.cpp
    group.cpp
    involution.cpp
    isomorphs.cpp
    limits.cpp
    orbit_poset.cpp
    permutation.cpp
    set_orbits.cpp
    stabiliser_chain.cpp
    symmetry.cpp
    symmetry_by_parts.cpp
  PUBLIC PkgConfig::GMPXX Threads::Threads fmt::fmt
  PRIVATE PkgConfig::NAUTY)
