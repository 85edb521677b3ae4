avoidance_library(solve PUBLIC json paper)
