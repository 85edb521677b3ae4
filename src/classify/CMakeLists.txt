avoidance_library(classify PUBLIC groups families PRIVATE solve)
