add_executable(program_1 program_1.cpp)
target_link_libraries(program_1 PRIVATE session_replay)
target_compile_options(program_1 PRIVATE ${unoptimised})

serpentine_tests(release_tests WIDGETS TESTS release_1_test LINKS test_window)
add_dependencies(release_tests program_1 serpentine-cli)
target_compile_definitions(release_tests PRIVATE PROGRAM_1="$<TARGET_FILE:program_1>")
