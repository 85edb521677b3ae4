avoidance_library(results COLD PUBLIC classify exists solve info PRIVATE SQLite::SQLite3 ZLIB::ZLIB)
