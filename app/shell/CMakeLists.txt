serpentine_library(app_shell QT Widgets
    SOURCES appearance.cpp folding_menu_bar.cpp key_navigation.cpp launch_options.cpp
            main_window.cpp menus.cpp opener.cpp pad_control.cpp page_stack.cpp profile.cpp
            screen_keeper.cpp screens.cpp seed_dialog.cpp soundtrack.cpp upgrade_bar.cpp
            pages/history_pages.cpp pages/home_pages.cpp pages/picker_pages.cpp
            pages/screen_pages.cpp pages/sharing_pages.cpp pages/together_pages.cpp
    LINKS app_screens)
