add_library(test_suite STATIC suite.cpp)
target_link_libraries(test_suite PUBLIC Qt6::Test)
target_precompile_headers(test_suite REUSE_FROM precompiled_test_Core)
target_compile_options(test_suite PRIVATE ${unoptimised})

serpentine_library(test_games QT Core SOURCES played_games.cpp LINKS app_data core_session)

serpentine_library(test_network SOURCES simulated_network.cpp simulated_party.cpp LINKS core_net)

serpentine_library(test_window QT Widgets
    SOURCES test_network.cpp test_window.cpp text_audit.cpp tour.cpp
    LINKS app_gems app_shell app_snake test_games test_network Qt6::Test)
