avoidance_library(groups COLD SOURCES lattice.cpp named_group.cpp PUBLIC json)
