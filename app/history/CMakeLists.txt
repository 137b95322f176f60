serpentine_library(app_history QT Widgets
    SOURCES filter_bar.cpp game_text.cpp games_model.cpp games_table.cpp history_commands.cpp
            history_page.cpp history_views.cpp overview.cpp overview_view.cpp reset_dialog.cpp
            score_chart.cpp
    LINKS app_data resources_speech)
