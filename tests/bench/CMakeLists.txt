find_package(benchmark REQUIRED)

add_executable(benchmarks analysis_bench.cpp frame_bench.cpp gems_engine_bench.cpp history_bench.cpp
    main.cpp snake_bench.cpp solver_bench.cpp)
serpentine_use_qt(benchmarks Widgets)
target_link_libraries(benchmarks PUBLIC benchmark::benchmark gems_reference test_window)
