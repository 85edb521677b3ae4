avoidance_library(library PUBLIC groups info solve)
