serpentine_library(core_gems
    SOURCES board.cpp bot.cpp bpz.cpp design_text.cpp fingerprint.cpp game.cpp generator.cpp
            move.cpp problems.cpp rules.cpp solver.cpp timeline.cpp
    LINKS core_base)
