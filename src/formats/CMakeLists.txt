avoidance_library(formats SOURCES read.cpp write.cpp PUBLIC game PRIVATE json)
