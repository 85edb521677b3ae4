avoidance_test(game
  SOURCES
    constructions_test.cpp
    game_test.cpp
    theorems_test.cpp
  LIBRARIES game)
