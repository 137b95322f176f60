serpentine_library(app_scores QT Core
    SOURCES assistance.cpp backup_folder.cpp clauses.cpp csv.cpp database.cpp game_queries.cpp
            judging.cpp parcels.cpp salvage.cpp schema.cpp score_keeper.cpp score_removals.cpp
            score_store.cpp score_transfers.cpp summaries.cpp
    LINKS Qt6::Sql core_replay_text resources_writing)
