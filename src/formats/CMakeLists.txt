avoidance_library(formats PUBLIC game PRIVATE json)
