avoidance_library(formats PUBLIC game PRIVATE json Boost::headers ICU::uc PkgConfig::RE2 pugixml::pugixml)
