serpentine_library(core_snake
    SOURCES arena_reader.cpp arena_writer.cpp fingerprint.cpp import_gnl.cpp import_nsnake.cpp
        problems.cpp rules.cpp starts.cpp stock_arenas.cpp terrain.cpp world.cpp
        autopilot.cpp bot.cpp bot_game.cpp route_planner.cpp route_search.cpp scout.cpp streets.cpp
    LINKS core_base)
