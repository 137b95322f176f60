serpentine_library(app_pages QT Widgets
    SOURCES board_picker.cpp game_column.cpp help_page.cpp menu_page.cpp mode_card.cpp
            titled_page.cpp
    LINKS app_play Qt6::Svg)
