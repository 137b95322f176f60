serpentine_tests(history_tests WIDGETS TESTS history_commands_test history_page_test
    LINKS app_history core_base)
