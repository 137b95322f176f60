serpentine_library(core_gems
    SOURCES board.cpp bot.cpp bpz.cpp design_text.cpp game.cpp generator.cpp move.cpp
            problems.cpp solver.cpp timeline.cpp
    LINKS core_base)
