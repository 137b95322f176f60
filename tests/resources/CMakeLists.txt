serpentine_tests(resource_tests
    TESTS files/board_file_test files/file_names_test files/file_writing_test files/messages_test
          files/region_test files/text_variants_test files/typed_boards_test
          jobs/background_job_test jobs/threaded_pipeline_test
          sharing/damaged_text_test sharing/sharing_test sharing/split_codes_test
          sound/mixer_test
    LINKS parse_and_play resources_files resources_jobs resources_sound)
serpentine_tests(dialog_tests WIDGETS TESTS dialogs/message_box_test LINKS resources_dialogs)
serpentine_tests(drawing_tests WIDGETS
    TESTS art/arena_art_test art/land_test art/looks_test art/wardrobe_test
          clips/gif_test theme/fonts_test
    LINKS resources_art resources_clips resources_files)
