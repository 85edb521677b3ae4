avoidance_library(app COLD PUBLIC lean report formats)
