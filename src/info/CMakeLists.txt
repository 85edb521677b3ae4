avoidance_library(info COLD PUBLIC structure)
