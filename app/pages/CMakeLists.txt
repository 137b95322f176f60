serpentine_library(app_pages QT Widgets
    SOURCES board_picker.cpp chapter_map.cpp editor_help.cpp help_page.cpp map_page.cpp map_stop.cpp
            mode_card.cpp pack_page.cpp pad_navigation.cpp tile_view.cpp titled_page.cpp
    LINKS app_play)
