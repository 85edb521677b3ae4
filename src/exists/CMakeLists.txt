avoidance_library(exists PUBLIC groups sweep structure PRIVATE solve)
