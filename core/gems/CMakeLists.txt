serpentine_library(core_gems
    SOURCES checks/lasting.cpp checks/problems.cpp
            engine/move_graph.cpp engine/move_player.cpp engine/position_set.cpp
            formats/bpz.cpp formats/design_text.cpp formats/fingerprint.cpp formats/goal_text.cpp
            formats/picture_text.cpp
            rules/board.cpp rules/booster.cpp rules/daily.cpp rules/duel.cpp rules/game.cpp
            rules/move.cpp rules/quarry.cpp rules/rules.cpp rules/rush.cpp rules/timeline.cpp
            search/bot.cpp search/colour_probe.cpp search/colourer.cpp search/duel_bot.cpp
            search/fill.cpp search/frame.cpp search/generator.cpp search/puzzle_rating.cpp
            search/repair.cpp search/score_to_beat.cpp search/solver.cpp search/strong_bot.cpp
            search/sweeper.cpp
    LINKS core_base)
# Each of these holds the whole engine, which the compiler would inline less of in a larger unit.
set_source_files_properties(engine/move_player.cpp rules/board.cpp search/bot.cpp
    search/colour_probe.cpp search/puzzle_rating.cpp search/strong_bot.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
