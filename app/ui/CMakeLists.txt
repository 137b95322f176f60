serpentine_library(app_ui QT Widgets
    SOURCES button.cpp choice_box.cpp choice_tile.cpp command_button.cpp early_picture.cpp
            key_picture.cpp notice_bar.cpp pad_navigation.cpp panel.cpp plate.cpp sound_controls.cpp
            tile_view.cpp titled_page.cpp
    LINKS app_settings resources_art resources_dialogs resources_jobs resources_speech)
