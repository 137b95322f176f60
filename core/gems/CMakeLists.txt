serpentine_library(core_gems
    SOURCES board.cpp bot.cpp bpz.cpp colour_probe.cpp design_text.cpp fill.cpp fingerprint.cpp
            game.cpp generator.cpp goal_text.cpp move.cpp picture_text.cpp problems.cpp quarry.cpp
            repair.cpp rules.cpp rush.cpp solver.cpp strong_bot.cpp timeline.cpp
    LINKS core_base)
# Each of these holds the whole engine, which the compiler would inline less of in a larger unit.
set_source_files_properties(board.cpp bot.cpp colour_probe.cpp solver.cpp strong_bot.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
