avoidance_library(app COLD PUBLIC report formats library)
