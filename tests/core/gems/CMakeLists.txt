# Free of Qt, because the benchmarks use it as their baseline.
serpentine_library(gems_reference
    SOURCES rules/reference_rules.cpp rules/reference_second_rules.cpp stored_boards.cpp
    LINKS core_gems)
# Optimised like the core that it is compared with.
target_compile_options(gems_reference PRIVATE
    $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)

serpentine_tests(gems_tests
    TESTS checks/gems_lasting_test checks/gems_problems_test formats/gems_format_test
          rules/gems_daily_test rules/gems_obstacles_test rules/gems_reference_test
          rules/gems_rules_test
          search/gems_bot_test search/gems_help_test search/gems_journey_test
          search/gems_shipped_boards_test search/gems_solver_test search/gems_hard_puzzles_test
    LINKS gems_reference core_session)
# Apart, or the linker would give the solver this test's unoptimised copy of the engine.
serpentine_tests(gems_engine_tests TESTS engine/gems_position_test LINKS core_gems)
