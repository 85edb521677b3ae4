avoidance_library(json SOURCES values.cpp PUBLIC game nlohmann_json::nlohmann_json)
