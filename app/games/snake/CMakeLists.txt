serpentine_library(app_snake QT Widgets
    SOURCES arena_item.cpp cast.cpp key_cluster.cpp lineup_form.cpp match_report.cpp
            pointer_turns.cpp snake_badges.cpp snake_campaign.cpp snake_controls.cpp
            snake_gestures.cpp snake_help.cpp snake_markers.cpp snake_plugin.cpp snake_report.cpp
            snake_stage.cpp snake_stage_controls.cpp snake_stage_effects.cpp
            snake_stage_guidance.cpp split_clock.cpp variants_page.cpp
    LINKS app_game)
