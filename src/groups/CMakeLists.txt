avoidance_library(groups SOURCES lattice.cpp named_group.cpp PUBLIC json)
