find_package(ZLIB REQUIRED)
avoidance_test(verify LIBRARIES verify fmt::fmt ZLIB::ZLIB)
