serpentine_library(core_snake
    SOURCES arena_reader.cpp arena_writer.cpp challenge_problems.cpp dead_ends.cpp fingerprint.cpp
        import_gnl.cpp import_nsnake.cpp match_arena.cpp problems.cpp rules.cpp starts.cpp
        stock_arenas.cpp terrain.cpp variants.cpp
        fog.cpp pantry.cpp playfield.cpp world.cpp world_goals.cpp
        twists/doors.cpp twists/fair_play.cpp twists/keys.cpp twists/mirror.cpp twists/patrols.cpp
        twists/peaceful.cpp twists/poison.cpp twists/rivalry.cpp twists/rubble.cpp twists/statue.cpp
        twists/twin.cpp twists/twist.cpp twists/warp.cpp twists/winged.cpp
        autopilot.cpp bot.cpp bot_game.cpp duellist.cpp foresight.cpp route_planner.cpp route_search.cpp scout.cpp
        streets.cpp territory.cpp
    LINKS core_base)
