serpentine_library(app_snake QT Widgets
    SOURCES arena_item.cpp field_painter.cpp lineup_form.cpp snake_animator.cpp snake_badges.cpp
            snake_controls.cpp snake_help.cpp snake_pictures.cpp snake_plugin.cpp snake_report.cpp
            snake_stage.cpp snake_stage_effects.cpp snake_stage_guidance.cpp variant_pictures.cpp
            variants_page.cpp
    LINKS app_game)
