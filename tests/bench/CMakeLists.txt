find_package(benchmark REQUIRED)

add_executable(benchmarks analysis_bench.cpp design_bench.cpp editor_bench.cpp frame_bench.cpp
    gems_daily_bench.cpp gems_engine_bench.cpp gems_obstacles_bench.cpp history_bench.cpp main.cpp
    million_bench.cpp million_games.cpp network_bench.cpp private_desktop.cpp private_network.cpp
    programs_bench.cpp snake_bench.cpp solver_bench.cpp)
serpentine_use_qt(benchmarks Widgets)
target_link_libraries(benchmarks
    PUBLIC app_sockets benchmark::benchmark editor_driver gems_reference test_window)
add_dependencies(benchmarks serpentine serpentine-cli)
# BENCHMARK expands to __COUNTER__, which Clang 22 counts as an extension.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    target_compile_options(benchmarks PRIVATE -Wno-c2y-extensions)
endif()
