avoidance_test(game LIBRARIES game)
