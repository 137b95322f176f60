serpentine_library(parse_and_play QT Core SOURCES parse_and_play.cpp
    LINKS resources_sharing session_replay)

serpentine_tests(session_tests
    TESTS fuzz_inputs_test playback_test replay_text_test rules_versions_test stored_replays_test
    LINKS parse_and_play)
