serpentine_library(app_menu QT Widgets
    SOURCES game_column.cpp menu_page.cpp next_game.cpp player_button.cpp player_dialog.cpp
            standing.cpp
    LINKS app_progress)
