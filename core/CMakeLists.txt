# The searches are too slow to use without optimisation, even while debugging the window.
add_compile_options($<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)

add_subdirectory(base)
add_subdirectory(gems)
add_subdirectory(snake)
add_subdirectory(session)
add_subdirectory(net)
