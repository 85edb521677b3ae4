avoidance_library(boards COLD PUBLIC game)
