avoidance_library(atlas COLD SOURCES atlas.cpp atlas_document.cpp atlas_pictures.cpp PUBLIC report)
