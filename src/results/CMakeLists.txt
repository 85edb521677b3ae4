avoidance_library(results COLD PUBLIC classify exists solve info play verify PRIVATE SQLite::SQLite3 ZLIB::ZLIB)
