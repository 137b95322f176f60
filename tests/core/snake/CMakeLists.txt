serpentine_tests(snake_tests
    TESTS arena_import_test arena_problems_test arena_text_test snake_arenas_test snake_bots_test
          snake_challenges_test snake_mixes_test snake_rules_test snake_session_test
          snake_variants_test snake_versus_test
    LINKS session_replay)
