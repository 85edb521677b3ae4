avoidance_library(exists PUBLIC groups sweep PRIVATE solve)
