serpentine_tests(player_tests
    TESTS assistance_test household_test moving_test roster_test
    LINKS app_players test_games)
