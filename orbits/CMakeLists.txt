avoidance_library(orbits PUBLIC PkgConfig::GMPXX Threads::Threads fmt::fmt
  PRIVATE PkgConfig::NAUTY)
