avoidance_library(structure PUBLIC solve paper)
