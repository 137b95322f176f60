serpentine_tests(resource_tests
    TESTS background_job_test board_file_test file_names_test file_writing_test messages_test
          sharing_test text_variants_test typed_boards_test
    LINKS parse_and_play resources_files resources_jobs)
