avoidance_library(orbits PUBLIC PkgConfig::GMPXX Threads::Threads fmt::fmt PRIVATE ${NAUTY_LIBRARY})
target_include_directories(orbits SYSTEM PRIVATE ${NAUTY_HEADER_DIRS})
