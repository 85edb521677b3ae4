avoidance_library(play COLD PUBLIC structure)
