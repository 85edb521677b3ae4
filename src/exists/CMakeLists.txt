avoidance_library(exists PUBLIC groups families structure PRIVATE solve)
