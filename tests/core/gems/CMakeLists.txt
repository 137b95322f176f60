# Free of Qt, because the benchmarks use it as their baseline.
serpentine_library(gems_reference SOURCES reference_rules.cpp stored_boards.cpp LINKS core_gems)
# Optimised like the core that it is compared with.
target_compile_options(gems_reference PRIVATE
    $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)

foreach(topic format position problems reference rules shipped_boards solver)
    serpentine_test(gems_${topic}_test LINKS gems_reference)
endforeach()
serpentine_test(gems_bot_test LINKS session_gems)
serpentine_test(gems_session_test LINKS session_gems)
