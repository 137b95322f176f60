# Free of Qt, because the benchmarks use it as their baseline.
serpentine_library(gems_reference SOURCES reference_rules.cpp reference_second_rules.cpp stored_boards.cpp
    LINKS core_gems)
# Optimised like the core that it is compared with.
target_compile_options(gems_reference PRIVATE
    $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)

serpentine_tests(gems_tests
    TESTS gems_bot_test gems_format_test gems_help_test gems_journey_test gems_obstacles_test
          gems_problems_test gems_reference_test gems_rules_test gems_session_test
          gems_shipped_boards_test gems_solver_test
    LINKS gems_reference session_gems)
serpentine_tests(gems_mode_tests TESTS gems_modes_test LINKS session_replay)
# Apart, or the linker would give the solver this test's unoptimised copy of the engine.
serpentine_tests(gems_engine_tests TESTS gems_position_test LINKS core_gems)
