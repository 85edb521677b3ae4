avoidance_test(game
  SOURCES
    game_test.cpp
  LIBRARIES game)
