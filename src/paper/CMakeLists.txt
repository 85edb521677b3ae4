avoidance_library(paper PUBLIC game boards)
