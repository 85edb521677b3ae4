avoidance_library(info COLD PUBLIC json paper)
