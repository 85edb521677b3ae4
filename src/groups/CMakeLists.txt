avoidance_library(groups COLD PUBLIC json)
