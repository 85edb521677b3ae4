avoidance_library(classify PUBLIC groups sweep PRIVATE solve)
