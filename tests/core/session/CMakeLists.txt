serpentine_library(parse_and_play QT Core SOURCES parse_and_play.cpp
    LINKS app_sockets resources_sharing test_network)

serpentine_tests(session_tests
    TESTS driver_test fuzz_inputs_test playback_test replay_text_test rules_versions_test
          stored_replays_test
    LINKS parse_and_play)
serpentine_tests(gems_session_tests
    TESTS gems/blaze_test gems/boosters_test gems/duel_test gems/gems_modes_test
          gems/gems_session_test
    LINKS core_session gems_reference)
serpentine_tests(snake_session_tests
    TESTS snake/snake_daily_test snake/snake_mixes_test snake/snake_session_test
          snake/snake_versus_test
    LINKS core_session)
