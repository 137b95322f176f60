add_executable(serpentine-cli
    autoplay.cpp autoplay_duel.cpp autoplay_gems.cpp autoplay_snake.cpp check.cpp console.cpp
    convert.cpp each_board.cpp generate.cpp invocation.cpp main.cpp pack.cpp progress.cpp
    puzzle_help.cpp rate.cpp scores.cpp share.cpp solve.cpp store_access.cpp verify.cpp
    together/host.cpp together/join.cpp together/match_report.cpp)
serpentine_use_qt(serpentine-cli Core)
target_link_libraries(serpentine-cli
    PRIVATE app_language app_data app_sockets resources_files resources_jobs core_session)
serpentine_describe_program(serpentine-cli "Serpentine's command line")
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS SERPENTINE_VERSION="${PROJECT_VERSION}")
