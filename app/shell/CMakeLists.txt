serpentine_library(app_shell QT Widgets
    SOURCES appearance.cpp catalogue.cpp editor_host.cpp fair_play.cpp game_results.cpp launch_options.cpp
            main_window.cpp menus.cpp notice_bar.cpp only_window.cpp opener.cpp pad_control.cpp page_stack.cpp
            play_cards.cpp play_controller.cpp profile.cpp replay_controller.cpp resuming.cpp screen_flow.cpp
            seed_dialog.cpp shell_context.cpp soundtrack.cpp upgrade_bar.cpp window_fit.cpp
    LINKS app_history app_input app_library app_menu app_pads editor_ui)
target_link_libraries(app_shell PRIVATE Qt6::Network)

if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(app_shell PRIVATE desktop_scheme.cpp)
    target_link_libraries(app_shell PUBLIC Qt6::DBus)
endif()
