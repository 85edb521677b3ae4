avoidance_library(sweep SOURCES batch.cpp position_graph.cpp sweep.cpp PUBLIC game)
