serpentine_tests(snake_tests
    TESTS bots/fog_view_test bots/habits_test bots/snake_bots_test
          checks/arena_problems_test
          formats/arena_import_test formats/arena_text_test
          rules/first_fruit_test rules/snake_arenas_test rules/snake_rules_test
          twists/snake_challenges_test twists/snake_variants_test
    LINKS core_session)
