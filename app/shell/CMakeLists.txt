serpentine_library(app_shell QT Widgets
    SOURCES appearance.cpp folding_menu_bar.cpp history_pages.cpp home_pages.cpp launch_options.cpp
            main_window.cpp menus.cpp opener.cpp pad_control.cpp page_stack.cpp picker_pages.cpp
            profile.cpp screen_keeper.cpp screen_pages.cpp screens.cpp seed_dialog.cpp
            sharing_pages.cpp soundtrack.cpp upgrade_bar.cpp
    LINKS app_screens)
