serpentine_library(core_snake
    SOURCES bots/autopilot.cpp bots/bot.cpp bots/duellist.cpp bots/fog_memory.cpp bots/fog_view.cpp
            bots/foresight.cpp bots/habits.cpp bots/opponents.cpp bots/route_planner.cpp
            bots/route_search.cpp bots/scout.cpp bots/stall_watch.cpp bots/streets.cpp
            bots/territory.cpp
            checks/challenge_problems.cpp checks/dead_ends.cpp checks/match_arena.cpp
            checks/problems.cpp checks/starts.cpp
            formats/arena_reader.cpp formats/arena_writer.cpp formats/fingerprint.cpp
            formats/import_gnl.cpp formats/import_nsnake.cpp
            rules/first_fruit.cpp rules/fog.cpp rules/item_spawner.cpp rules/playfield.cpp
            rules/rules.cpp
            rules/stock_arenas.cpp rules/terrain.cpp rules/variants.cpp rules/world.cpp
            rules/world_goals.cpp
            twists/doors.cpp twists/fair_play.cpp twists/keys.cpp twists/mirror.cpp
            twists/patrols.cpp twists/peaceful.cpp twists/poison.cpp twists/rivalry.cpp
            twists/rubble.cpp twists/statue.cpp twists/twin.cpp twists/twist.cpp twists/warp.cpp
            twists/winged.cpp
    LINKS core_base)
