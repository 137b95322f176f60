serpentine_tests(translation_tests TESTS translations_test LINKS app_language)
list(JOIN SERPENTINE_LUPDATE_ARGUMENTS "|" lupdate_arguments)
target_compile_definitions(translation_tests PRIVATE
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>" LUPDATE_ARGUMENTS="${lupdate_arguments}")
