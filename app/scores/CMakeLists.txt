serpentine_library(app_scores QT Core
    SOURCES backup_folder.cpp csv.cpp database.cpp game_queries.cpp salvage.cpp schema.cpp
            score_keeper.cpp score_store.cpp score_transfers.cpp
    LINKS Qt6::Sql resources_writing)
