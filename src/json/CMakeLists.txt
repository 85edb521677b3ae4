avoidance_library(json PUBLIC game nlohmann_json::nlohmann_json)
