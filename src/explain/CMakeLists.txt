avoidance_library(explain PUBLIC certify)
