serpentine_tests(cli_tests
    TESTS cli_boards_test cli_calls_test cli_design_test cli_duel_test cli_scores_test
          cli_sharing_test cli_together_test cli_writes_test
    LINKS app_data core_base)
add_dependencies(cli_tests serpentine serpentine-cli)
set_tests_properties(cli_together_test PROPERTIES RESOURCE_LOCK discovery)
