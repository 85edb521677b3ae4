avoidance_library(certify PUBLIC exists solve verify PRIVATE ZLIB::ZLIB)
