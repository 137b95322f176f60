serpentine_tests(snake_tests
    TESTS arena_import_test arena_problems_test arena_text_test snake_bots_test snake_changes_test
          snake_rules_test snake_session_test
    LINKS session_snake)
