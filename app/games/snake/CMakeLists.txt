serpentine_library(app_snake QT Widgets
    SOURCES arena_item.cpp key_cluster.cpp lineup_form.cpp snake_badges.cpp snake_controls.cpp
            snake_gestures.cpp snake_help.cpp snake_plugin.cpp snake_report.cpp snake_stage.cpp
            snake_stage_controls.cpp snake_stage_effects.cpp snake_stage_guidance.cpp
            variants_page.cpp
    LINKS app_game)
