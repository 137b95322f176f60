serpentine_library(app_snake QT Widgets
    SOURCES arena_item.cpp lineup_form.cpp snake_help.cpp snake_pictures.cpp snake_plugin.cpp
            snake_report.cpp snake_stage.cpp
    LINKS app_play session_snake)
