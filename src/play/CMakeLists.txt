avoidance_library(play COLD PUBLIC solve)
