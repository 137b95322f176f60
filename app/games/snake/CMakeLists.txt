serpentine_library(app_snake QT Widgets
    SOURCES arena_item.cpp cast.cpp snake_badges.cpp snake_campaign.cpp snake_end_picture.cpp
            snake_help.cpp snake_markers.cpp snake_moments.cpp snake_plugin.cpp snake_report.cpp
            snake_stage.cpp snake_stage_effects.cpp snake_stage_guidance.cpp split_clock.cpp
            variants_page.cpp
            steering/course_correction.cpp steering/pointer_turns.cpp steering/snake_controls.cpp
            steering/snake_gestures.cpp steering/snake_stage_controls.cpp
            versus/key_cluster.cpp versus/lineup_form.cpp versus/match_report.cpp
            versus/versus_arenas.cpp versus/versus_together.cpp
    LINKS app_game)
