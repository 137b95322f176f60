# Coverage comes from configuring with fuzzer-no-link in SERPENTINE_SANITIZE, as `./run fuzz` does.
set(seeds ${PROJECT_SOURCE_DIR}/tests/data/fuzz)
file(GLOB suffixes RELATIVE ${seeds} CONFIGURE_DEPENDS ${seeds}/*)
foreach(suffix ${suffixes})
    add_executable(fuzz_${suffix} fuzzer.cpp)
    target_compile_definitions(fuzz_${suffix} PRIVATE FUZZED_SUFFIX="${suffix}")
    target_link_libraries(fuzz_${suffix} PRIVATE parse_and_play)
    target_link_options(fuzz_${suffix} PRIVATE -fsanitize=fuzzer)
endforeach()
