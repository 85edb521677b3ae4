avoidance_library(game PUBLIC base)
