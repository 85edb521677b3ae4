avoidance_library(atlas SOURCES atlas.cpp atlas_document.cpp atlas_pictures.cpp PUBLIC report)
