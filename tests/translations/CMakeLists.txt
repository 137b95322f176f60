serpentine_test(translations_test)
list(JOIN SERPENTINE_LUPDATE_ARGUMENTS "|" lupdate_arguments)
target_compile_definitions(translations_test PRIVATE
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>" LUPDATE_ARGUMENTS="${lupdate_arguments}")
