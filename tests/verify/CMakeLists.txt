find_package(ZLIB REQUIRED)
avoidance_test(verify
  SOURCES game_test.cpp parts_test.cpp reader_test.cpp search_test.cpp strategy_test.cpp
  LIBRARIES verify fmt::fmt ZLIB::ZLIB)
