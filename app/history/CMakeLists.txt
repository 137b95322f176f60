serpentine_library(app_history_store QT Core
    SOURCES backup_folder.cpp csv.cpp database.cpp game_queries.cpp schema.cpp score_keeper.cpp
            score_store.cpp
    LINKS Qt6::Sql)

serpentine_library(app_history QT Widgets
    SOURCES filter_bar.cpp game_text.cpp games_model.cpp games_table.cpp history_commands.cpp
            history_page.cpp history_views.cpp score_chart.cpp
    LINKS app_history_store)
