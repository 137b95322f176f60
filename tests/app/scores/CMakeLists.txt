serpentine_tests(score_tests
    TESTS score_keeper_test score_processes_test score_queries_test score_salvage_test
          score_store_test
    LINKS app_scores core_base)

add_executable(score_writer score_writer.cpp)
target_link_libraries(score_writer PUBLIC app_scores core_base)
serpentine_use_qt(score_writer Core)
target_compile_definitions(score_tests PRIVATE SCORE_WRITER="$<TARGET_FILE:score_writer>")
add_dependencies(score_tests score_writer)
