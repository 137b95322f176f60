serpentine_tests(data_tests
    TESTS assistance_test belongings_test erasing_test game_words_test moving_test outcomes_test
          player_changes_test player_names_test rankings_test recovery_test roster_test
          score_processes_test score_queries_test score_salvage_test store_keeper_test store_test
    LINKS app_data test_games)

add_executable(score_writer score_writer.cpp)
target_link_libraries(score_writer PUBLIC app_data core_base)
serpentine_use_qt(score_writer Core)
target_compile_definitions(data_tests PRIVATE SCORE_WRITER="$<TARGET_FILE:score_writer>")
add_dependencies(data_tests score_writer)
