# The checker links nothing else of the project, so that a fault in an engine cannot hide itself here.
find_package(ZLIB REQUIRED)
avoidance_library(verify PRIVATE fmt::fmt Threads::Threads ZLIB::ZLIB)
